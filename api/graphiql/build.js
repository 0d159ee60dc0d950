// CI compares dist/ with a fresh build, so nothing here may depend on the time, locale or host.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;

// Inlined fonts are most of GraphiQL's stylesheet, and it names system fonts as fallbacks.
const dropFonts = {
  name: "drop-fonts",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/@font-face\s*\{[^}]*\}/g, ""),
      loader: "css",
    }));
  },
};

function bundledPackages(metafile) {
  const directories = Object.values(metafile.outputs)
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, input]) => input.bytesInOutput > 0)
    .flatMap(([path]) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(directories)].map((directory) => join(here, directory));
}

async function notice(directory) {
  const read = (file) => readFile(join(directory, file), "utf8");
  const { name, version, license, author, repository } = JSON.parse(await read("package.json"));
  const files = (await readdir(directory)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.sort().map(read));
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} declares no licence`);
    texts.push(`The package declares the ${license} licence and ships no licence file.`);
    if (author) texts.push(`Author: ${author.name ?? author}`);
    if (repository) texts.push(`Source: ${repository.url ?? repository}`);
  }
  const body = texts.map((text) => text.replaceAll("\r\n", "\n").trim()).join("\n\n");
  return `${name} ${version} (${license})\n\n${body}\n`;
}

const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["src/main.tsx", "src/main.css"],
  entryNames: "graphiql",
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
  define: { "process.env.NODE_ENV": '"production"' },
  legalComments: "eof",
  metafile: true,
  plugins: [dropFonts],
  logLevel: "info",
});

const notices = new Set(await Promise.all(bundledPackages(metafile).map(notice)));
await writeFile(
  join(here, "dist/LICENSES.txt"),
  ["graphiql.js and graphiql.css contain the packages below.\n", ...[...notices].sort()].join(
    `\n${"-".repeat(80)}\n\n`,
  ),
);

import { join } from "node:path";
import { build } from "esbuild";

/** An example, bundled as it would be for a browser. */
export async function load(name) {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "../../examples", `${name}.ts`)],
    bundle: true,
    format: "esm",
    write: false,
  });
  const source = `${outputFiles[0].text}\n//# sourceURL=${name}.bundle.js`;
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

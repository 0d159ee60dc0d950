import { mkdir, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";

const key = "not-a-real-key";

// Codex hides MCP tools behind a search from the models it knows, and puts a warning into the
// answers of those it does not. So it is told of this one.
const codexModel = {
  slug: "scripted",
  display_name: "Scripted",
  base_instructions: "Follow the script.",
  context_window: 200_000,
  default_reasoning_level: "medium",
  supported_reasoning_levels: [{ effort: "medium", description: "Scripted" }],
  shell_type: "unified_exec",
  visibility: "list",
  priority: 0,
  supported_in_api: true,
  support_verbosity: false,
  truncation_policy: { mode: "bytes", limit: 100_000 },
  experimental_supported_tools: [],
};

/**
 * For each agent:
 * - `prepare(home, modelUrl)`: fills an empty home directory and answers the whole environment
 * - `write(path, text)`: a tool call that writes a file, and that the agent asks permission for
 * - `run(command)`: one that runs a command, likewise
 * - `plan(title)`: the tool calls that start a plan of one step, if the agent tells of its plans
 * - `steerable`: whether it takes a message in mid-turn
 * - `deniedEnding`: how its turn ends once it has been denied a tool
 */
export const agents = {
  claude: {
    async prepare(home, modelUrl) {
      return {
        ...environment(home),
        ANTHROPIC_API_KEY: key,
        ANTHROPIC_BASE_URL: modelUrl,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        // Otherwise the model would have to search for an MCP tool before it calls one.
        ENABLE_TOOL_SEARCH: "false",
        // It would try a failing model for minutes.
        CLAUDE_CODE_MAX_RETRIES: "1",
        // The newest models are not offered the tools that make a plan.
        CLAUDE_CODE_ENABLE_TODO_TOOLS: "1",
      };
    },

    write: (path, text) => ({ tool: "Write", input: { file_path: path, content: text } }),

    run: (command) => ({ tool: "Bash", input: { command } }),

    plan: (title) => [
      { tool: "TaskCreate", input: { subject: title, description: title } },
      { tool: "TaskUpdate", input: { taskId: "1", status: "in_progress" } },
    ],

    steerable: true,
    deniedEnding: "COMPLETED",
  },

  codex: {
    async prepare(home, modelUrl) {
      await put(join(home, ".codex/models.json"), JSON.stringify({ models: [codexModel] }));
      await put(
        join(home, ".codex/config.toml"),
        `model = "scripted"
model_catalog_json = "models.json"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
tools.update_plan.enabled = true
# Codex would fetch its catalogue of plugins.
features.plugins = false

[model_providers.scripted]
name = "Scripted"
base_url = "${modelUrl}/v1"
env_key = "SCRIPTED_API_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 1
`,
      );
      return { ...environment(home), SCRIPTED_API_KEY: key };
    },

    write: (path, text) => agents.codex.run(`printf %s ${quote(text)} > ${quote(path)}`),

    // Codex asks only before a command leaves its sandbox.
    run: (cmd) => ({
      tool: "exec_command",
      input: { cmd, sandbox_permissions: "require_escalated", justification: "It must." },
    }),

    plan: (step) => [{ tool: "update_plan", input: { plan: [{ step, status: "in_progress" }] } }],

    steerable: true,
    // Its only way to say no also cancels the turn.
    deniedEnding: "ABORTED",
  },

  gemini: {
    async prepare(home, modelUrl) {
      const settings = {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 2 },
        privacy: { usageStatisticsEnabled: false },
        security: { auth: { selectedType: "gemini-api-key" } },
      };
      await put(join(home, ".gemini/settings.json"), JSON.stringify(settings));
      return { ...environment(home), GEMINI_API_KEY: key, GOOGLE_GEMINI_BASE_URL: modelUrl };
    },

    write: (path, text) => ({ tool: "write_file", input: { file_path: path, content: text } }),

    run: (command) => ({ tool: "run_shell_command", input: { command } }),

    steerable: false,
    deniedEnding: "COMPLETED",
  },
};

// Only PATH is inherited, so a developer's own keys and settings never reach an agent.
function environment(home) {
  const bin = join(import.meta.dirname, "node_modules/.bin");
  return { HOME: home, TMPDIR: home, PATH: bin + delimiter + process.env.PATH };
}

async function put(path, text) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

const quote = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

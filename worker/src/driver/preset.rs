//! The agents that need no set-up beyond their own.

use super::Protocol;

pub struct Preset {
    pub name: &'static str,
    pub protocol: Protocol,
    pub program: &'static str,
    pub arguments: &'static [&'static str],
    pub defaults: &'static [(&'static str, &'static str)],
    /// The npm package that has the program.
    pub package: &'static str,
}

impl Preset {
    pub const ALL: &[Self] = &[
        Self {
            name: "claude",
            protocol: Protocol::StreamJson,
            program: "claude",
            arguments: &[],
            defaults: &[],
            package: "@anthropic-ai/claude-code",
        },
        Self {
            name: "codex",
            protocol: Protocol::Acp,
            program: "codex-acp",
            arguments: &[],
            // In its own default mode, a model rules on permissions instead of a person.
            defaults: &[("INITIAL_AGENT_MODE", "workspace-write")],
            package: "@agentclientprotocol/codex-acp",
        },
        Self {
            name: "gemini",
            protocol: Protocol::Acp,
            program: "gemini",
            arguments: &["--acp"],
            // In a folder that it does not trust, it ignores Baton's tools.
            defaults: &[("GEMINI_CLI_TRUST_WORKSPACE", "true")],
            package: "@google/gemini-cli",
        },
    ];
}

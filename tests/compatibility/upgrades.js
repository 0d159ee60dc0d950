// What differs from a release on purpose. Each has its upgrade step in CHANGELOG.md.

/** By release. `schema` is exactly what the check of the schema must find. */
export const upgrades = {
  "0.1.0": {
    schema: [
      "Usage.inputTokens changed type from Int to Long.",
      "Usage.outputTokens changed type from Int to Long.",
      "UsageInput.inputTokens changed type from Int to Long.",
      "UsageInput.outputTokens changed type from Int to Long.",
    ],

    /** Turns a recorded answer into today's. Gaps are not stored, but worked out from the events. */
    answer(data) {
      const { run } = data;
      const gaps = run?.evidenceCompleteness?.gaps.join();
      if (gaps !== "NO_METADATA,NO_GROUNDING,NO_SUMMARY" || run.epochs.length > 0) return data;
      return { ...data, run: { ...run, evidenceCompleteness: { gaps: [] } } };
    },
  },
};

import { startServer } from "../support/server.js";

export const CENTURY = "36500d";
export const SECRET = "signs the tokens of the recorded data sets";

/** A server for a data set, under which nothing in it grows too old. */
export function serve(databaseUrl, artifacts, flags = []) {
  const env = {
    DATABASE_URL: databaseUrl,
    BATON_ARTIFACTS: artifacts,
    BATON_JWT_SECRET: SECRET,
    BATON_FEED_RETENTION: CENTURY,
    BATON_AUDIENCE_WAIT: CENTURY,
  };
  return startServer({ flags, env });
}

// What the log may show of a typed line, given that it may hold a password.

export const MASK = "••••••••";
/** The server's least length for a password. */
const SHORTEST_PASSWORD = 6;
/** The group is the part that may be shown. */
const HOLDS_PASSWORD = /^(\s*(?:(?:connect|create|recover)\s+\S+|password|recovery\s+code)\s+)\S.*$/is;
const LOGS_IN = /^(\s*(?:connect|create|recover)\s+[a-z]{2,20}\s+)\S.*$/is;
const NAMES_ACCOUNT = /^\s*(?:(?:connect|create|recover)\s+)?([a-z]{2,20})\s*$/i;

/** @param {string} line */
export function accountIn(line) {
  return NAMES_ACCOUNT.exec(line)?.[1];
}

/**
 * Before login any mistyped line may hold a password, so only the forms that are known to be safe are shown.
 *
 * @param {string} line
 * @param {boolean} answersName whether it answers the prompt for a name
 */
export function maskedBeforeLogin(line, answersName) {
  if (line.trim().length < SHORTEST_PASSWORD || (answersName && accountIn(line))) {
    return line;
  }
  return (answersName ? (LOGS_IN.exec(line)?.[1] ?? "") : "") + MASK;
}

/** @param {string} line */
export function maskedInPlay(line) {
  return line.replace(HOLDS_PASSWORD, `$1${MASK}`);
}

/**
 * Whether the lines that follow this command may answer a password prompt.
 *
 * @param {string} line
 */
export function leadsToPassword(line) {
  return /^\s*(?:password|recovery\s+code|delete\s+character|characters?\s+delete)\b/i.test(line);
}

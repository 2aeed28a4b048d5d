/** A stop after a short capitalised word may be that of “Mr.” or “St.”, and so ends no sentence. */
const BETWEEN_SENTENCES =
  /(?<=[.!?…]["”’)]?)(?<!\b[A-Z][a-z]{0,2}\.)\s+(?![\s\p{Ll}])|(?<=[。！？])(?![」』）])/u;

export const splitSentences = (text: string): string[] => text.split(BETWEEN_SENTENCES).filter(Boolean);

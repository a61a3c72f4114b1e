/** The client's command that follows an item which leaves the cursor at a place for more, such as a value's quotes. */
export const CONTINUE_COMMAND = 'paimonSql.continueCompletion';

/** Takes the parameters of a completion request, and answers whether a list belongs there. */
export const HAS_COMPLETIONS_REQUEST = 'paimonSql/hasCompletions';

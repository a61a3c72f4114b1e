let era = 0;

/** For a question that comes many times in a row, as when all rules look at one table before any looks at the next. */
export function rememberLast<Subject extends object, Answer>(
  find: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  let last: { readonly subject: Subject; readonly answer: Answer; readonly era: number } | undefined;
  return (subject) => {
    if (last?.subject !== subject || last.era !== era) last = { subject, answer: find(subject), era };
    return last.answer;
  };
}

/** An answer may hold offsets, which are stale once its subject has moved. */
export function forgetLastAnswers(): void {
  era++;
}

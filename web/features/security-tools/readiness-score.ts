import { readinessBands, readinessFunctions } from "#content/readiness.ts";
import { findService } from "#web/lib/site.ts";

/** What each answer earns. A control that no one is sure of cannot be relied on. */
const credit = { Yes: 1, Partly: 0.5, No: 0, "Not sure": 0 };

export type Choice = keyof typeof credit;
export type Answers = Partial<Record<string, Choice>>;

export const choices = Object.keys(credit) as Choice[];
export const questions = readinessFunctions.flatMap((each) => each.questions);

export const notAnAudit =
  "This is a self-assessment, not an audit. It reflects your own answers, which no one has verified, and it certifies nothing.";

export function scoreReadiness(answers: Answers) {
  const earned = (id: string): number => credit[answers[id] ?? "No"];
  const percent = (asked: { id: string }[]): number =>
    Math.round((100 * asked.reduce((sum, { id }) => sum + earned(id), 0)) / asked.length);

  const overall = percent(questions);
  const functions = readinessFunctions.map((each) => ({ ...each, score: percent(each.questions) }));
  // The widest urgent gaps come first. Between equals, the weaker function wins.
  const firstSteps = functions
    .flatMap(({ name, score, questions }) =>
      questions.map((each) => ({ ...each, area: name, score, gap: (1 - earned(each.id)) * each.urgency })),
    )
    .filter(({ gap }) => gap > 0)
    .sort((a, b) => b.gap - a.gap || a.score - b.score)
    .slice(0, 3);

  return {
    overall,
    band: readinessBands.find(({ from }) => overall >= from) ?? readinessBands[0],
    functions,
    firstSteps,
    services: [...new Set(firstSteps.flatMap(({ service }) => findService(service) ?? []))],
  };
}

export type Readiness = ReturnType<typeof scoreReadiness>;

export function readinessText(answers: Answers): string {
  const { overall, band, functions, firstSteps } = scoreReadiness(answers);
  return [
    `Overall: ${overall}% (${band.title}). ${notAnAudit}`,
    ...firstSteps.map(({ action }, index) => `Step ${index + 1}: ${action.title}`),
    ...functions.flatMap(({ name, score, questions }) => [
      `\n${name}: ${score}%`,
      ...questions.map(({ id, text }) => `- ${text} ${answers[id]}`),
    ]),
  ].join("\n");
}

import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Button } from "#web/ui/button.tsx";
import { ReadinessChart } from "./readiness-chart.tsx";
import {
  type Answers,
  notAnAudit,
  type Readiness,
  readinessText,
  scoreReadiness,
} from "./readiness-score.ts";
import { Result } from "./result.tsx";

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="mt-10 break-inside-avoid print:mt-6">
      <h4 className="mb-4 text-subheading print:mb-2">{title}</h4>
      {children}
    </div>
  );
}

function FirstSteps({ steps }: { steps: Readiness["firstSteps"] }): ReactNode {
  if (steps.length === 0)
    return (
      <p className="text-muted">Your answers show no gaps. Gather the evidence for each, and test it.</p>
    );
  return (
    <ol className="grid gap-4 lg:grid-cols-3 print:grid-cols-3 print:gap-3">
      {steps.map(({ id, area, action }, index) => (
        <li key={id} className="card p-6 print:p-4">
          <p className="eyebrow">{`0${index + 1} · ${area}`}</p>
          <h5 className="mt-3 text-subheading print:text-base">{action.title}</h5>
          <p className="mt-2 text-small text-muted print:text-sm">{action.text}</p>
        </li>
      ))}
    </ol>
  );
}

function MatchingServices({ services }: Pick<Readiness, "services">): ReactNode {
  return (
    <ul className="grid gap-4 lg:grid-cols-3 print:grid-cols-3 print:gap-3">
      {services.map(({ slug, path, title, tagline }) => (
        <li key={slug} className="card relative flex items-center gap-4 p-4 hover:border-accent/50">
          <span className="icon-tile print:hidden">
            <ShieldCheck size={22} />
          </span>
          <div>
            <Link to={path} className="stretched font-medium">
              {title}
            </Link>
            <p className="text-sm text-muted">{tagline}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

function PrintedAnswers({
  functions,
  answers,
}: Pick<Readiness, "functions"> & { answers: Answers }): ReactNode {
  return (
    <div className="hidden print:block">
      <Part title="Your answers">
        {functions.map(({ name, score, questions }) => (
          <div key={name} className="mt-3 text-sm">
            <h5 className="eyebrow pb-1">{`${name} · ${score}%`}</h5>
            <dl>
              {questions.map(({ id, text }) => (
                <div key={id} className="flex justify-between gap-6 border-t py-1">
                  <dt>{text}</dt>
                  <dd className="flex-none font-medium">{answers[id]}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </Part>
    </div>
  );
}

interface Props {
  answers: Answers;
  fresh: boolean;
  onChange: () => void;
}

export function ReadinessResult({ answers, fresh, onChange }: Props): ReactNode {
  const { overall, band, functions, firstSteps, services } = scoreReadiness(answers);
  return (
    <Result
      title="Self-assessment result"
      text={readinessText(answers)}
      fresh={fresh}
      service={services[0]?.slug}
      action={
        <Button variant="quiet" onClick={onChange}>
          Change my answers
        </Button>
      }
    >
      <div className="card mt-6 grid items-center gap-x-12 gap-y-8 p-5 sm:p-10 md:grid-cols-2 print:grid-cols-2 print:gap-x-6 print:p-5">
        <div>
          <p className="eyebrow">Overall score</p>
          <p className="mt-3 text-display">{overall}%</p>
          <p className="mt-4 text-subheading">{band.title}</p>
          <p className="mt-2 text-muted print:text-sm">{band.text}</p>
          <p className="mt-6 border-t pt-5 text-sm text-muted print:mt-3 print:pt-3">{notAnAudit}</p>
        </div>
        <ReadinessChart scores={functions} />
      </div>
      <Part title="What to do first">
        <FirstSteps steps={firstSteps} />
      </Part>
      {services.length > 0 && (
        <Part title="Where we can help">
          <MatchingServices services={services} />
        </Part>
      )}
      <PrintedAnswers functions={functions} answers={answers} />
    </Result>
  );
}

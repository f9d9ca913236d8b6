import { type ComponentType, type ReactNode, useEffect } from "react";
import { type LoaderFunctionArgs, redirect, useLoaderData } from "react-router-dom";
import type { PlainPostResult } from "#contracts/plain-post.ts";
import type { PageHandle } from "#web/lib/page-meta.ts";
import { plainPostContext } from "#web/lib/server-context.ts";
import type { Toast } from "#web/lib/toast.tsx";
import { ButtonLink } from "./button.tsx";
import { CardPage } from "./card-page.tsx";

interface Link {
  label: string;
  to: string;
}

interface Options {
  /** Where the form is, for someone who arrives without having sent it. */
  formPath: string;
  Form: ComponentType<{ posted: PlainPostResult }>;
  failed: () => Toast;
  sent: (posted: PlainPostResult) => Toast & { link?: Link };
  /** Drops what the tab kept of the form. A browser whose scripts were late or incomplete sends it this way too. */
  forget: () => void;
  /** Shown under the thanks. */
  next: ReactNode;
}

type Outcome = Toast & { posted?: PlainPostResult; link?: Link };

const handle: PageHandle<Outcome> = { meta: ({ title }) => ({ title, unlisted: true }) };

function Page({ Form, forget, next }: Pick<Options, "Form" | "forget" | "next">): ReactNode {
  const { title, description, posted, link } = useLoaderData() as Outcome;
  useEffect(() => (posted ? undefined : forget()), [posted, forget]);
  return (
    <CardPage title={title} intro={description}>
      {link && (
        <ButtonLink to={link.to} reloadDocument variant="secondary">
          {link.label}
        </ButtonLink>
      )}
      {posted ? <Form posted={posted} /> : next}
    </CardPage>
  );
}

/** The route that answers a form sent without scripts: thanks, or the form again as it was typed. */
export function plainPostPage({ formPath, failed, sent, ...page }: Options) {
  function loader({ context }: LoaderFunctionArgs): Outcome {
    const posted = context.get(plainPostContext);
    if (!posted) throw redirect(formPath);
    return posted.failure ? { ...failed(), posted } : sent(posted);
  }
  return { loader, handle, element: <Page {...page} /> };
}

import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link, type LoaderFunctionArgs, useLoaderData } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { Recording } from "#web/features/webinars/recording.tsx";
import { RegisterButtons } from "#web/features/webinars/register-buttons.tsx";
import type { WebinarPage } from "#web/features/webinars/webinar.ts";
import { WebinarFacts } from "#web/features/webinars/webinar-facts.tsx";
import { read } from "#web/lib/api.ts";
import type { PageHandle } from "#web/lib/page-meta.ts";
import { loaderApi } from "#web/lib/server-context.ts";
import { AboutPerson } from "#web/ui/about-person.tsx";
import { CallToAction } from "#web/ui/call-to-action.tsx";
import { Hero } from "#web/ui/hero.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Prose } from "#web/ui/prose.tsx";
import { ReadingLayout } from "#web/ui/reading-layout.tsx";

export const handle: PageHandle<WebinarPage> = {
  meta: ({ title, description, path, state }) => ({
    title,
    description,
    section: "Webinars",
    canonical: path,
    image: paths.shareImage(paths.webinars),
    parent: { title: "Webinars", path: paths.webinars },
    unlisted: state === "cancelled" || state === "ended",
  }),
};

export function loader(args: LoaderFunctionArgs): Promise<WebinarPage> {
  const slug = encodeURIComponent(args.params.slug ?? "");
  return read(loaderApi(args).webinars[":slug"].$get({ param: { slug } }));
}

function noticeFor({ state, illustrative, hasJoinLink }: WebinarPage): string | undefined {
  if (state === "cancelled") return "This webinar has been cancelled.";
  if (state === "ended") return "This webinar has already taken place, and no recording is attached yet.";
  if (state === "upcoming" && illustrative && !hasJoinLink)
    return "This is a sample webinar, so it has no join link.";
  return undefined;
}

export function Component(): ReactNode {
  const webinar = useLoaderData<WebinarPage>();
  const notice = noticeFor(webinar);
  const back = (
    <Link to={paths.webinars} className="inline-flex items-center gap-2 py-2 hover:underline">
      <ArrowLeft size={15} /> Back to Webinars
    </Link>
  );
  return (
    <>
      <article>
        <Hero eyebrow={back} title={webinar.title} intro={webinar.description}>
          <WebinarFacts webinar={webinar} className="mb-4 w-full" />
          {webinar.state === "upcoming" && <RegisterButtons webinar={webinar} />}
          {notice && (
            <div className="mt-3 flex w-full">
              <Notice tone={webinar.state === "cancelled" ? "warning" : "info"}>{notice}</Notice>
            </div>
          )}
        </Hero>
        {webinar.state === "recorded" && (
          <ReadingLayout contents={webinar.headings}>
            <Recording key={webinar.id} webinar={webinar} />
            <Prose html={webinar.html} className="mt-10" />
          </ReadingLayout>
        )}
        {webinar.presenterProfile && (
          <div className="wrap pt-14">
            <AboutPerson label="About the presenter" person={webinar.presenterProfile} />
          </div>
        )}
      </article>
      <CallToAction
        title="Want to go through this with your own team?"
        description="A webinar has to stay general. Tell us about your systems, and we will say which parts apply."
        buttonText="Schedule a Free Consultation"
      />
    </>
  );
}

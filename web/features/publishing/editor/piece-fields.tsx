import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { caseStudyIcons, publicationLabels, publicationTypes } from "#contracts/publication-kinds.ts";
import { MediaPicker } from "#web/features/media/media-picker.tsx";
import { site } from "#web/lib/site.ts";
import { Checkbox, SelectField, TextArea, TextField } from "#web/ui/fields.tsx";
import { InstantField } from "#web/ui/instant-field.tsx";
import { MarkdownFormField } from "#web/ui/markdown-field.tsx";
import { MarkdownPreview } from "#web/ui/markdown-preview.tsx";
import { PersonField } from "#web/ui/person-field.tsx";
import { ImageUpload } from "./image-upload.tsx";
import type { PieceForm } from "./piece.ts";

const changed = { shouldDirty: true };

export function MainFields({ form, field }: PieceForm): ReactNode {
  const content = useWatch({ control: form.control, name: "content" });
  function feature({ url, alt }: { url: string; alt: string }): void {
    form.setValue("imageUrl", url, changed);
    form.setValue("imageAlt", alt, changed);
  }
  return (
    <>
      <div className="grid gap-5 sm:grid-cols-[12rem_1fr]">
        <SelectField label="Type" {...field("type")}>
          {publicationTypes.map((type) => (
            <option key={type} value={type}>
              {publicationLabels[type]}
            </option>
          ))}
        </SelectField>
        <TextField label="Title" {...field("title")} />
      </div>
      <div className="grid grid-cols-1 gap-5 xl:grid-cols-2">
        <MarkdownFormField
          control={form.control}
          name="content"
          label="Content"
          hint="Type, or paste from Word, Google Docs or Markdown. Up to 500 kB."
          pickImage={(insert, close) => <MediaPicker onChoose={insert} onClose={close} />}
        />
        <MarkdownPreview source={content} />
      </div>
      <div className="flex flex-wrap gap-2">
        <ImageUpload onUploaded={feature}>Upload a featured image</ImageUpload>
      </div>
      <div className="grid gap-5 md:grid-cols-3">
        <PersonField label="Author" optional {...field("author")} />
        <TextField label="Featured Image URL" inputMode="url" optional {...field("imageUrl")} />
        <TextField label="Featured image alt text" optional {...field("imageAlt")} />
      </div>
    </>
  );
}

/** Opens by itself when a field inside it has been refused. */
function More({
  title,
  hasError,
  children,
}: {
  title: string;
  hasError: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={hasError || undefined} className="rounded-lg border">
      <summary className="px-4 py-3 text-sm font-medium">{title}</summary>
      <div className="grid gap-5 border-t p-4 md:grid-cols-2">{children}</div>
    </details>
  );
}

export function FurtherFields({ form, field, live }: PieceForm & { live: boolean }): ReactNode {
  const { errors } = form.formState;
  const onePerLine = { hint: "One on each line.", optional: true };
  const type = useWatch({ control: form.control, name: "type" });
  const gated = useWatch({ control: form.control, name: "gated" });
  return (
    <>
      {(type === "whitepaper" || gated) && (
        <Checkbox {...field("gated")}>
          <span className="font-medium text-strong">Ask for a name and an address.</span> The public sees its
          excerpt and first paragraph, and gets the rest as the PDF.
        </Checkbox>
      )}
      <More
        title="Excerpt, category, address and schedule"
        hasError={Boolean(errors.excerpt ?? errors.category ?? errors.slug ?? errors.publishAt)}
      >
        <TextField
          label="Excerpt"
          optional
          className="md:col-span-2"
          hint="For cards and search engines. Left empty, it is the opening words."
          {...field("excerpt")}
        />
        <TextField label="Category" optional {...field("category")} />
        <SelectField label="Related service" optional {...field("service")}>
          <option value="">None</option>
          {site().services.map(({ slug, title }) => (
            <option key={slug} value={slug}>
              {title}
            </option>
          ))}
        </SelectField>
        <TextField
          label="Slug"
          optional
          hint="The end of the address. If you change it, the old address redirects."
          {...field("slug")}
        />
        <InstantField
          control={form.control}
          name="publishAt"
          label="Publication time"
          optional
          hint={
            live
              ? "A future time schedules your changes, and the page stays up until then."
              : "A future time schedules the piece."
          }
        />
        <Checkbox {...field("illustrative")}>Mark it on the site as an illustrative example</Checkbox>
      </More>
      {type === "case-study" && (
        <More title="Case study details" hasError={Boolean(errors.caseStudy)}>
          <TextField label="Industry" optional {...field("caseStudy.industry")} />
          <SelectField label="Icon" optional {...field("caseStudy.icon")}>
            <option value="">Default</option>
            {caseStudyIcons.map((icon) => (
              <option key={icon}>{icon}</option>
            ))}
          </SelectField>
          <TextArea label="Challenge" optional {...field("caseStudy.challenge")} />
          <TextArea label="Solution" optional {...field("caseStudy.solution")} />
          <TextArea label="Approach" {...onePerLine} {...field("caseStudy.approach")} />
          <TextArea label="Results" {...onePerLine} {...field("caseStudy.results")} />
          <TextArea label="Technologies" {...onePerLine} {...field("caseStudy.technologies")} />
          <TextArea label="Testimonial" optional {...field("caseStudy.quote")} />
          <TextField label="Who said it" optional {...field("caseStudy.quoteAuthor")} />
          <TextField label="Their position" optional {...field("caseStudy.quotePosition")} />
        </More>
      )}
    </>
  );
}

import type { ReactNode } from "react";
import { type Faq, faqPages, revisedFaqSchema } from "#contracts/faqs.ts";
import { limits } from "#contracts/limits.ts";
import { paths } from "#contracts/paths.ts";
import { api, read } from "#web/lib/api.ts";
import { useChoices } from "#web/lib/site-choices.ts";
import { Options, SelectField, TextArea, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";

interface Props {
  /** It is changed if it has an id, and otherwise a new one is started from it. */
  faq: Partial<Faq & { id: string; version: number }>;
  onClose: () => void;
}

export function FaqDialog({ faq: { id, ...faq }, onClose }: Props): ReactNode {
  const pages = useChoices().pages.map(({ path, title }) => [path, title]);
  // Its own is listed from the start, or the field would lose it while the rest load.
  const options = { ...(faq.path && { [faq.path]: faq.path }), ...faqPages, ...Object.fromEntries(pages) };
  return (
    <FormDialog
      title={id ? "Edit answer" : "New answer"}
      description="Anyone can find this, through the assistant and site search. Leave out any detail of the person who asked."
      schema={revisedFaqSchema}
      defaults={{ question: "", answer: "", path: paths.contact, version: 0, ...faq }}
      keepAs={`faq:${id ?? `new:${faq.settles ?? ""}`}`}
      amends
      submitLabel="Save answer"
      failure="The answer was not saved"
      onClose={onClose}
      send={async (json, { headers, savedId = id }) => {
        const { faqs } = api.admin;
        if (savedId) await read(faqs[":id"].$put({ param: { id: savedId }, json }, { headers }));
        else await read(faqs.$post({ json }, { headers }));
        return { title: "Answer saved" };
      }}
    >
      {({ field }) => (
        <>
          <TextField label="Question" hint="Keep the words that visitors use." {...field("question")} />
          <TextArea
            label="Answer"
            rows={5}
            hint={`Plain text, at most ${limits.faqAnswer.toLocaleString("en")} characters.`}
            {...field("answer")}
          />
          <SelectField label="Links to" {...field("path")}>
            <Options options={options} />
          </SelectField>
        </>
      )}
    </FormDialog>
  );
}

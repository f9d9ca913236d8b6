import { paths } from "#contracts/paths.ts";
import { PaperForm, paperFailed, paperReady } from "#web/features/publishing/paper-form.tsx";
import { forgetDraft } from "#web/lib/form-drafts.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { plainPostPage } from "#web/ui/plain-post-page.tsx";
export const { loader, handle, element } = plainPostPage({
  formPath: paths.shelf("whitepaper"),
  Form: PaperForm,
  failed: () => paperFailed,
  sent: ({ receipt }) => ({
    ...paperReady,
    link: { label: "Download the PDF", to: (receipt as { url: string }).url },
  }),
  forget: () => forgetDraft("paper"),
  next: <ButtonLink to={paths.shelf("whitepaper")}>More whitepapers</ButtonLink>,
});

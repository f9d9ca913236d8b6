import { paths } from "#contracts/paths.ts";
import { requestFailed, requestSent, SubscribeForm } from "#web/features/newsletter/subscribe-form.tsx";
import { forgetDraft } from "#web/lib/form-drafts.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { plainPostPage } from "#web/ui/plain-post-page.tsx";

export const { loader, handle, element } = plainPostPage({
  formPath: paths.newsletter.form,
  Form: SubscribeForm,
  failed: () => requestFailed,
  sent: () => requestSent,
  forget: () => forgetDraft("newsletter"),
  next: <ButtonLink to={paths.resources}>Back to Resources</ButtonLink>,
});

import { paths } from "#contracts/paths.ts";
import { forgetChoices } from "#web/features/consultations/consultation-choices.ts";
import { ConsultationForm, consultationFailed } from "#web/features/consultations/consultation-form.tsx";
import { consultationOutcome } from "#web/features/consultations/consultation-outcome.ts";
import { forgetDraft } from "#web/lib/form-drafts.ts";
import { firm } from "#web/lib/site.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { plainPostPage } from "#web/ui/plain-post-page.tsx";

export const { loader, handle, element } = plainPostPage({
  formPath: paths.consultation(),
  Form: ConsultationForm,
  failed: () => consultationFailed,
  sent({ values: { preferredDate, startsAt }, receipt }) {
    const booked = receipt as { startsAt?: Date; consultant?: string };
    return consultationOutcome({ preferredDate: preferredDate?.trim(), startsAt }, booked, firm().timeZone);
  },
  forget() {
    forgetDraft("consultation");
    forgetChoices();
  },
  next: <ButtonLink to={paths.home}>Return to Home</ButtonLink>,
});

import { DeliveryDelayed, DeliveryRefused } from "../delivery-errors.ts";

export interface Attachment {
  filename: string;
  contentType: string;
  /** Text, not base64. */
  content: string;
}

/** An attachment that is in R2, and is read only as the mail goes. */
export interface StoredFile extends Omit<Attachment, "content"> {
  key: string;
}

export interface MailContent {
  attachments?: Attachment[];
  files?: StoredFile[];
  cc?: string[];
  /** With `REPLY_ADDRESS` set, a signed address takes the place of `replyTo`. */
  invitesAnswer?: boolean;
  headers?: Record<string, string>;
  subject: string;
  text: string;
  html: string;
  replyTo?: string;
}

export interface Envelope {
  from: { name: string; email: string };
  to: string;
}

export interface Mail extends Omit<MailContent, "invitesAnswer">, Envelope {
  /** The same on every attempt, so that a provider can drop repeats. */
  key: string;
}

export type Enclosure = Omit<Attachment, "content"> & { bytes: Uint8Array };

/** What the provider calls each mail that it has accepted, in their order. */
export type ProviderIds = (string | undefined)[];

export class MailRefused extends DeliveryRefused {}

/** Refused for what is in it, and not for who is sending. */
export class MailInvalid extends MailRefused {}

/** The provider has accepted a different request under this key. */
export class KeyAlreadyUsed extends MailRefused {}

export class MailDelayed extends DeliveryDelayed {}

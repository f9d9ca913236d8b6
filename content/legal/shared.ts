/** Who else handles personal data, and why. Whoever adds a processor adds it here. */
export const processors = {
  Cloudflare:
    "Hosts this site and its database, and sees your network address in order to serve it. It runs the assistant's AI model, and may also send our mail and receive your answers.",
  Resend:
    "Sends our newsletter, and our other mail when we do not use Cloudflare for that. It receives the recipient's address and the message.",
};

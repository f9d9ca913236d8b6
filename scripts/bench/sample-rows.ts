import { stages } from "../../contracts/desk.ts";

export const nthId = (n: number): string => `00000000-0000-7000-8000-${n.toString(16).padStart(12, "0")}`;

const id = "printf('00000000-0000-7000-8000-%012x', i)";
const email = "'person-' || i || '@sample.example'";
const name = "'Sample Person ' || i";
const person = `${name}, ${email}, 'sample person ' || i || ' ' || ${email} || ' sample ltd'`;
const message = "printf('%.400c', 'm')";
const booked = `iif(i % 20, ${Date.UTC(2200, 0)}, 0) + i * 3600000`;
const weeksCharted = 77 * 86_400_000;

/**
 * SQL that takes a site from `had` leads to `total`, all in the weeks that the charts show. In each ten are five
 * enquiries, four consultation requests and one held, and there is one of each other record that visitors cause.
 */
export function sampleRows(total: number, had = 0): string[] {
  const at = `${Date.now() - 3_600_000} - (${total} - i) * ${Math.floor(weeksCharted / total)}`;
  const [all, tenth] = ["from n", "from n where i % 10 = 0"];
  const numbers = `with recursive n(i) as (select ${had} union all select i + 1 from n where i + 1 < ${total})`;
  return [
    `insert into contacts (id, created_at, name, email, search_key, company, stage, subscribed_at)
      select ${id}, ${at}, ${person}, 'Sample Ltd', iif(i % 4, 'contacted', 'new'), iif(i % 5, null, ${at}) ${all}`,
    `insert into users (id, created_at, email, full_name, password_hash, verified_at)
      select ${id}, ${at}, ${email}, ${name}, '', ${at} ${tenth}`,
    `insert into sessions (id, created_at, user_id, expires_at) select ${id}, ${at}, ${id}, ${Date.now() + weeksCharted} ${tenth}`,
    `insert into leads (id, created_at, name, email, search_key, company, kind, status, held_reason, contact_id,
        needs_reply, answered_at, source, service, message)
      select ${id}, iif(i % 10 = 9, ${Date.now() - 2 * 86_400_000}, ${at}), ${person}, 'Sample Ltd',
        iif(i % 10 < 4, 'consultation', 'enquiry'), iif(i % 10 < 4, iif(i % 10, 'pending', 'completed'), null),
        iif(i % 10 = 9, 'Sample reason', null), iif(i % 10 = 9, null, ${id}), i % 4 = 0, iif(i % 4, ${at} + i % 100 * 3600000, null),
        'source-' || (i % 12), iif(i % 3, 'siem', null), ${message} ${all}`,
    // Half long past and half far ahead, so that none overlaps another or fills the days on offer.
    `insert into bookings (id, created_at, starts_at, ends_at) select ${id}, ${at}, ${booked}, ${booked} + 1800000 ${tenth}`,
    `insert into outbox (id, created_at, kind, contact_id, recipient, status, due_at, sent_at)
      select ${id} || copy, ${at}, 'lead.receipt', ${id}, ${email}, 'sent', ${at}, ${at} ${all}, (select 'a' as copy union select 'b')`,
    `insert into audit_log (id, created_at, action, subject_id, contact_id) select ${id}, ${at}, 'contact.changed', ${id}, ${id} ${all}`,
    `insert into contact_entries (id, created_at, contact_id, kind, text) select ${id}, ${at}, ${id}, 'note', 'A sample note' ${tenth}`,
    `insert into invoices (id, created_at, number, contact_id, email, amount_minor, currency, due_on, status)
      select ${id}, ${at}, i, ${id}, ${email}, 125000, 'GBP', '2030-01-01', 'paid' ${tenth}`,
    `insert into emergencies (id, created_at, name, email, search_key, contact_id, phone, remind_at, acknowledged_at, message)
      select ${id}, ${at}, ${person}, ${id}, '020 7946 0000', ${at}, ${at}, 'A sample report' ${tenth}`,
    `insert into topic_suggestions (id, created_at, name, email, search_key, contact_id, topic, description)
      select ${id}, ${at}, ${person}, ${id}, 'A sample topic', 'A sample description' ${tenth}`,
    `insert into webinar_registrations (id, created_at, name, email, search_key, contact_id, webinar_id, company, job_title,
        changes, told_sequence)
      select ${id}, ${at}, ${person}, ${id}, (select min(id) from webinars), 'Sample Ltd', 'Sample', 0, 0 ${tenth}`,
    `insert into conversations (id, created_at, last_asked_at, user_id, title) select ${id}, ${at}, ${at}, ${id}, 'A sample chat' ${tenth}`,
    `insert into exchanges (id, created_at, conversation_id, question) select ${id}, ${at}, ${id}, 'A sample question' ${tenth}`,
    `insert into companies (id, created_at, name, domain) select ${id}, ${at}, 'Sample Ltd ' || i, i || '.sample.example' ${tenth}`,
    `insert into company_members (id, created_at, company_id, contact_id, email, user_id)
      select ${id}, ${at}, ${id}, ${id}, ${email}, ${id} ${tenth}`,
    `insert into deals (id, created_at, title, contact_id, company_id, amount_minor, currency, stage, moved_at)
      select ${id}, ${at}, 'A sample deal', ${id}, ${id}, 125000, iif(i % 70, 'GBP', 'EUR'),
        '${JSON.stringify(stages)}' ->> (i / 10 % ${stages.length}), ${at} ${tenth}`,
    `insert into tasks (id, created_at, title, due_on, done_at, deal_id, contact_id, company_id)
      select ${id}, ${at}, 'A sample task', '2020-01-01', iif(i < 300, null, ${at}), ${id}, ${id}, ${id} ${tenth}`,
    `insert into engagements (id, created_at, company_id, title, status) select ${id}, ${at}, ${id}, 'A sample test', 'complete' ${tenth}`,
  ].map((insert) => `${numbers} ${insert}`);
}

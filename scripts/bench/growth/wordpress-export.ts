const tag = (name: string, text: string | number): string => `<${name}><![CDATA[${text}]]></${name}>`;
const meta = (key: string, value: string | number): string =>
  `<wp:postmeta>${tag("wp:meta_key", key)}${tag("wp:meta_value", value)}</wp:postmeta>`;

const sentence = (n: number): string =>
  `Test ${n} restored the finance share from last night’s backup, and found ${(n * 37) % 1000} files missing. `;

/** About 1,200 words. Odd posts are from the classic editor, and even ones are blocks. */
function text(n: number, site: string): string {
  const block = (name: string, html: string): string =>
    n % 2 ? html : `<!-- wp:${name} -->\n${html}\n<!-- /wp:${name} -->`;
  const paragraph = (words: string): string => block("paragraph", n % 2 ? words : `<p>${words}</p>`);
  const sections = Array.from({ length: 6 }, (_, part) => {
    const say = (at: number): string => sentence(n * 100 + part * 12 + at);
    return [
      block("heading", `<h2>Part ${part}</h2>`),
      paragraph(`${say(0)}${say(1)}<strong>${say(2)}</strong>${say(3)}`),
      paragraph(`${say(4)}${say(5)}${say(6)}<a href="${site}/2020/01/post-${part + 1}/">${say(7)}</a>`),
      block("list", `<ul>\n${[8, 9, 10, 11].map((at) => `<li>${say(at)}</li>\n`).join("")}</ul>`),
    ];
  });
  const image = block(
    "image",
    `<figure><img src="${site}/uploads/${n}-1024x683.jpg" alt="Figure ${n}"/></figure>`,
  );
  return [image, ...sections.flat()].join("\n\n");
}

/** Each post has an attachment, a featured image, a plugin's settings and two comments, as in a real export. */
export function wordpressExport({
  posts,
  pages,
  site,
}: {
  posts: number;
  pages: number;
  site: string;
}): Buffer<ArrayBuffer> {
  const item = (id: number, type: string, rest: string): string =>
    `<item>${tag("title", `A ${type} numbered ${id}`)}<link>${site}/2020/01/post-${id}/</link><guid>${site}/?p=${id}</guid>
    ${tag("dc:creator", "sample")}${tag("wp:post_id", id)}${tag("wp:post_name", `post-${id}`)}${tag("wp:post_type", type)}
    ${tag("wp:post_date_gmt", "2020-01-15 09:00:00")}${tag("wp:status", "publish")}${rest}</item>\n`;
  const items = Array.from({ length: posts + pages }, (_, at) => {
    const [n, file] = [at + 1, at + 100_000];
    const settings = meta("_plugin_settings", sentence(n).repeat(15));
    const comments = `<wp:comment>${tag("wp:comment_content", sentence(n).repeat(6))}</wp:comment>`.repeat(2);
    const written = tag("content:encoded", text(n, site)) + meta("_thumbnail_id", file) + settings + comments;
    return (
      item(n, at < posts ? "post" : "page", written) +
      item(file, "attachment", tag("wp:attachment_url", `${site}/uploads/${n}.jpg`) + settings)
    );
  });
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/"><channel><title>Sample</title><link>${site}</link>
<wp:wxr_version>1.2</wp:wxr_version>\n${items.join("")}</channel></rss>`);
}

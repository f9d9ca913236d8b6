// Exports in the shape that WordPress writes them.
const cdata = (text) => `<![CDATA[${text.replaceAll("]]>", "]]]]><![CDATA[>")}]]>`;

const tag = (name, text) => `<${name}>${cdata(String(text))}</${name}>`;

export function item(id, given = {}, site = "https://old.example") {
  const {
    type = "post",
    title = `Post ${id}`,
    name = `post-${id}`,
    status = "publish",
    meta = [],
    more = "",
  } = given;
  const {
    content = `The text of post ${id}.`,
    date = "2019-05-04 10:30:00",
    gmt = "2019-05-04 09:30:00",
  } = given;
  const permalink = type === "page" ? `/${name}/` : `/2019/05/${name}/`;
  const { link = site + (["publish", "private"].includes(status) ? permalink : `/?p=${id}`) } = given;
  return `
	<item>
		${tag("title", title)}
		<link>${link}</link>
		${tag("dc:creator", given.author ?? "rowan")}
		<guid isPermaLink="false">${site}/?p=${id}</guid>
		<description></description>
		${tag("content:encoded", content)}
		${tag("excerpt:encoded", given.excerpt ?? "")}
		<wp:post_id>${id}</wp:post_id>
		${tag("wp:post_date", date)}
		${tag("wp:post_date_gmt", gmt)}
		${tag("wp:post_name", name)}
		${tag("wp:status", status)}
		<wp:post_parent>${given.parent ?? 0}</wp:post_parent>
		${tag("wp:post_type", type)}
		${tag("wp:post_password", given.password ?? "")}
		${given.url ? tag("wp:attachment_url", given.url) : ""}
		${(given.categories ?? []).map((name) => `<category domain="category" nicename="x">${cdata(name)}</category>`).join("")}
		${meta.map(([key, value]) => `<wp:postmeta>${tag("wp:meta_key", key)}${tag("wp:meta_value", value)}</wp:postmeta>`).join("")}
		${more}
	</item>`;
}

export const comment = `<wp:comment>${tag("wp:comment_author_email", "reader@example.com")}${tag("wp:comment_content", "Thanks!")}</wp:comment>`;

export const wxr = (items, site = "https://old.example") => `<?xml version="1.0" encoding="UTF-8" ?>
<!-- generator="WordPress/6.5" -->
<rss version="2.0"
	xmlns:excerpt="http://wordpress.org/export/1.2/excerpt/"
	xmlns:content="http://purl.org/rss/1.0/modules/content/"
	xmlns:dc="http://purl.org/dc/elements/1.1/"
	xmlns:wp="http://wordpress.org/export/1.2/"
>
<channel>
	<title>Sample &amp; Co</title>
	<link>${site}</link>
	<wp:wxr_version>1.2</wp:wxr_version>
	<wp:base_site_url>${site}</wp:base_site_url>
	<wp:base_blog_url>${site}</wp:base_blog_url>
	<wp:author>${tag("wp:author_login", "rowan")}${tag("wp:author_email", "rowan@example.com")}${tag("wp:author_display_name", "Rowan Sample")}</wp:author>
	<image><url>${site}/icon.png</url><title>An icon</title><link>${site}</link></image>
${items.join("")}
</channel>
</rss>
`;

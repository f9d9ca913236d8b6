import core from "highlight.js/lib/core";
import accesslog from "highlight.js/lib/languages/accesslog";
import apache from "highlight.js/lib/languages/apache";
import bash from "highlight.js/lib/languages/bash";
import c from "highlight.js/lib/languages/c";
import cpp from "highlight.js/lib/languages/cpp";
import csharp from "highlight.js/lib/languages/csharp";
import css from "highlight.js/lib/languages/css";
import diff from "highlight.js/lib/languages/diff";
import dns from "highlight.js/lib/languages/dns";
import dockerfile from "highlight.js/lib/languages/dockerfile";
import dos from "highlight.js/lib/languages/dos";
import go from "highlight.js/lib/languages/go";
import http from "highlight.js/lib/languages/http";
import ini from "highlight.js/lib/languages/ini";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import json from "highlight.js/lib/languages/json";
import nginx from "highlight.js/lib/languages/nginx";
import php from "highlight.js/lib/languages/php";
import powershell from "highlight.js/lib/languages/powershell";
import python from "highlight.js/lib/languages/python";
import ruby from "highlight.js/lib/languages/ruby";
import rust from "highlight.js/lib/languages/rust";
import shell from "highlight.js/lib/languages/shell";
import sql from "highlight.js/lib/languages/sql";
import typescript from "highlight.js/lib/languages/typescript";
import xml from "highlight.js/lib/languages/xml";
import yaml from "highlight.js/lib/languages/yaml";

const languages = {
  ...{ accesslog, apache, bash, c, cpp, csharp, css, diff, dns, dockerfile, dos, go, http, ini },
  ...{
    java,
    javascript,
    json,
    nginx,
    php,
    powershell,
    python,
    ruby,
    rust,
    shell,
    sql,
    typescript,
    xml,
    yaml,
  },
};

export const hljs = core.newInstance();
for (const [name, language] of Object.entries(languages)) hljs.registerLanguage(name, language);

// Each language brings its usual other names. These are those that it leaves out.
const aliases = {
  powershell: ["posh"],
  python: ["python3"],
  dos: ["batch"],
  sql: ["tsql", "mysql", "postgresql"],
  ini: ["env", "cfg"],
};
for (const [languageName, names] of Object.entries(aliases)) hljs.registerAliases(names, { languageName });

export const rolesExplained =
  "Editors work on the site, publications and webinars, and see no lead or client. Staff work the desk too. Owners also manage people and read the audit log.";

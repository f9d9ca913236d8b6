// A feature writes only its own tables. For a change to another's, it asks that feature for the statement.
import { type ESTree, Visitor } from "vite";
import { folderOf, type Module } from "./modules.ts";

/** `db.insert(table)` and its like, and our own `insertIf(db, table, …)`, `insertEach` and `insertMany`. */
function tableWritten({ callee, arguments: given }: ESTree.CallExpression): ESTree.Argument | undefined {
  if (callee.type === "Identifier")
    return ["insertIf", "insertEach", "insertMany"].includes(callee.name) ? given[1] : undefined;
  const method =
    callee.type === "MemberExpression" && callee.property.type === "Identifier" && callee.property.name;
  return method && ["insert", "update", "delete"].includes(method) ? given[0] : undefined;
}

export function foreignWrites(modules: Module[]): string[] {
  return modules.flatMap(({ file, imports, program }) => {
    const foreign = imports
      .filter(
        (imported) => imported.file.endsWith("/tables.ts") && folderOf(imported.file) !== folderOf(file),
      )
      .flatMap(({ names }) => names);
    if (foreign.length === 0) return [];
    const problems: string[] = [];
    new Visitor({
      CallExpression(call) {
        const table = tableWritten(call);
        if (table?.type === "Identifier" && foreign.includes(table.name))
          problems.push(`${file} writes to ${table.name}, which is another folder's table.`);
      },
    }).visit(program);
    return problems;
  });
}

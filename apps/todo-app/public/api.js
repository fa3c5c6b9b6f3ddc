/** A refusal by the application, with the problem document that explains it. */
export class Problem extends Error {
  constructor({ detail, title, violations = [] }) {
    super(detail ?? title);
    this.violations = violations;
  }
}

async function call(kind, name, input) {
  const response = await fetch(`/api/${kind}/${name}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(input),
  });
  const body = await response.json();
  if (!response.ok) throw new Problem(body);
  return body;
}

export const command = (name, input) => call("commands", name, input);
export const query = (name, input = {}) => call("queries", name, input);

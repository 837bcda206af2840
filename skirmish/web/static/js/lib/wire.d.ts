// Written by tools/write_types.py from skirmish.web.wire. Change that, not this.

export type Question = {
  seat: string;
  kind: string;
  subject: string;
  text: string;
  choices: Array<string>;
  detail: Record<string, unknown> | null;
};

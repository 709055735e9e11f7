/**
 * Which solutions are the same, beyond order and grouping. Some of a sum's terms may be worth 0 together, or some of
 * a product's factors 1. They are idle: taken out and laid aside, they leave the value as it is. Two solutions are
 * the same if taking idle parts out of each can leave the same form, with the same parts aside.
 */
import { combined, type Form } from "./form.ts";
import { apply } from "./operators.ts";

interface Term {
  form: Form;
  isInverse: boolean;
}

/** What has been laid aside: a part worth 0 or 1, or two parts that cancel. */
type Idle = Form[];

interface Stripped {
  form: Form;
  aside: Idle[];
}

function termsOf({ direct, inverse }: Form): Term[] {
  return [...direct.map((form) => ({ form, isInverse: false })), ...inverse.map((form) => ({ form, isInverse: true }))];
}

/** Undefined if it would have to begin with a minus or a division, or divide by 0. */
function joined(kind: Form["kind"], terms: readonly Term[]): Form | undefined {
  const [first, ...rest] = [...terms].sort((one, other) => Number(one.isInverse) - Number(other.isInverse));
  const dividesByZero = kind === "product" && rest.some(({ form, isInverse }) => isInverse && form.value.equals(0));
  if (!first || first.isInverse || dividesByZero) return undefined;
  return rest.reduce((left, { form, isInverse }) => {
    const operator = kind === "sum" ? (isInverse ? "-" : "+") : isInverse ? "/" : "*";
    return combined(operator, left, form, apply(operator, left.value, form.value));
  }, first.form);
}

const flipped = (terms: readonly Term[]): Term[] =>
  terms.map(({ form, isInverse }) => ({ form, isInverse: !isInverse }));

/** Each way to see idle terms as two parts that cancel. Two parts worth 1 need not cancel to be idle. */
function asideFrom(kind: Form["kind"], idle: readonly Term[]): Idle[][] {
  if (idle.length === 1) return [[[idle[0].form]]];
  const pairs = splitsOf(idle).flatMap(([some, others]) => {
    const [one, other] = [joined(kind, some), joined(kind, flipped(others))];
    return one && other && one.value.s > 0n ? [one.value.equals(1) ? [[one], [other]] : [[one, other]]] : [];
  });
  const whole = joined(kind, idle);
  return pairs.length > 0 || !whole ? pairs : [[[whole]]];
}

function splitsOf(terms: readonly Term[]): [Term[], Term[]][] {
  return Array.from({ length: 2 ** terms.length - 2 }, (_, index) => [
    terms.filter((_, at) => ((index + 1) >> at) & 1),
    terms.filter((_, at) => !(((index + 1) >> at) & 1)),
  ]);
}

/** Each way to take one set of idle terms out, at any depth. */
export function* strippings(form: Form): Generator<Stripped> {
  const { kind } = form;
  if (kind === "card") return;
  const terms = termsOf(form);
  for (const [idle, remaining] of splitsOf(terms)) {
    if (!areIdle(kind, idle)) continue;
    const rest = joined(kind, remaining);
    if (rest) for (const aside of asideFrom(kind, idle)) yield { form: rest, aside };
  }
  for (const [at, term] of terms.entries()) {
    for (const { form: inner, aside } of strippings(term.form)) {
      const rest = joined(
        kind,
        terms.map((other, index) => (index === at ? { ...term, form: inner } : other)),
      );
      if (rest) yield { form: rest, aside };
    }
  }
}

function areIdle(kind: Form["kind"], terms: readonly Term[]): boolean {
  const [first, ...rest] = terms;
  const total = rest.reduce((value, { form, isInverse }) => {
    const isAlike = isInverse === first.isInverse;
    if (kind === "sum") return isAlike ? value.add(form.value) : value.sub(form.value);
    return isAlike || form.value.equals(0) ? value.mul(form.value) : value.div(form.value);
  }, first.form.value);
  return total.equals(kind === "sum" ? 0 : 1);
}

function* stepsFrom({ form, aside }: Stripped): Generator<Stripped> {
  for (const step of strippings(form)) yield { form: step.form, aside: [...aside, ...step.aside] };
  // An idle part may have idle parts of its own.
  for (const [at, idle] of aside.entries()) {
    for (const [side, part] of idle.entries()) {
      for (const step of strippings(part)) {
        const simpler = idle.map((other, index) => (index === side ? step.form : other));
        yield { form, aside: [...aside.map((other, index) => (index === at ? simpler : other)), ...step.aside] };
      }
    }
  }
}

function nameOf({ form, aside }: Stripped): string {
  return [
    form.text,
    ...aside
      .map((idle) =>
        idle
          .map(({ text }) => text)
          .sort()
          .join("="),
      )
      .sort(),
  ].join("|");
}

/**
 * The first of each set of forms that are the same. Sameness can pass through a chain of simpler forms, so the sets
 * are gathered by union-find, over the forms and all that they can be stripped to.
 */
export function different(forms: readonly Form[]): Form[] {
  const parents = new Map<string, string>();
  function rootOf(name: string): string {
    let root = name;
    for (let parent = parents.get(root); parent !== undefined && parent !== root; parent = parents.get(root))
      root = parent;
    parents.set(name, root);
    return root;
  }
  function visit(stripped: Stripped): string {
    const name = nameOf(stripped);
    if (parents.has(name)) return name;
    parents.set(name, name);
    for (const step of stepsFrom(stripped)) {
      const other = rootOf(visit(step));
      parents.set(rootOf(name), other);
    }
    return name;
  }
  const names = forms.map((form) => visit({ form, aside: [] }));
  const seen = new Set<string>();
  return forms.filter((_, at) => !seen.has(rootOf(names[at])) && seen.add(rootOf(names[at])));
}

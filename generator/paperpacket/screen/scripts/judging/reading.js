// A response → {term, unit, scale}: how it is read, given the kind of answer that is expected.

const Reading = (() => {
  const { make, number, walk } = Terms;
  const { folded, tidied } = Cleaning;
  const UNITS = new Map(Object.entries(RULES.units));
  const SPECIALS = ["undefined", "no solution", "all reals", "true", "false"];
  const ENDLESS = "\\+?(?:∞|inf|infinity|oo)$";

  const plainly = (term) => ({ term, unit: "", scale: Rational.of(1) });
  const specialIn = (text, language) =>
    SPECIALS.find((name) => language.vocabulary[name].includes(folded(text))) || "";

  function read(response, target, language) {
    const text = tidied(response);
    if ([target, ...target.parts].some(({ kind }) => kind === "words"))
      return plainly(make("words", [], text));
    if (specialIn(text, language)) return plainly(make("special", [], specialIn(text, language)));
    if (target.kind === "choice" || target.kind === "sequence")
      return plainly(make("letters", [], lettersOf(text, target, language)));
    if (target.kind === "sign") {
      if (!["<", "=", ">", "<=", ">=", "!="].includes(text)) throw new Stop("unreadable.relation");
      return plainly(make("words", [], text));
    }
    if (target.form === "time" || target.form === "ampm") return plainly(timeOf(text));
    Cleaning.refuseDates(text);
    const [amount, unit, scale] = withoutUnit(text.replace(/\.$/, ""), target);
    return { term: formula(amount, target, language), unit, scale };
  }

  function lettersOf(text, target, language) {
    const words = text.toUpperCase().match(/[^\s,;.()<>&+/-]+/g) || [];
    // "A e C" is Portuguese, but "A, E, C" is three letters.
    const joints = language.vocabulary.and
      .filter((w) => w.length > 1 || text.includes(` ${w} `))
      .map((w) => w.toUpperCase());
    const letters = words.filter((word) => !joints.includes(word) || words.length < 3).join("");
    const runTogether = words.some((word) => word.length > 1 && !joints.includes(word));
    const last = runTogether ? Terms.last(["H", ...target.letters].sort()) : "Z";
    if (!new RegExp(`^[A-${last}]+$`).test(letters) || new Set(letters).size < letters.length)
      throw new Stop("unreadable.letters");
    return letters;
  }

  function timeOf(text) {
    const [, hours, minutes, half] =
      /^([0-9]{1,2})(?: ?[:.h] ?([0-5][0-9])(?::00)?)? ?(?:([ap])\.? ?m?\.?)?$/.exec(text.toLowerCase()) ||
      [];
    if (!(minutes || half) || (half && (Number(hours) < 1 || Number(hours) > 12)))
      throw new Stop("unreadable.time");
    return make("time", [number(Number(hours)), number(minutes || "00")], half || "");
  }

  // {size, powers} for a label such as cm^2 or km/h; null for any other words.
  function unitOf(label) {
    let size = Rational.of(1);
    const powers = {};
    for (const piece of `·${label.replace(/mph/g, "mi/h").replace(/ per /g, "/")}`.match(/[/·][^/·]*/g)) {
      const [, name, exponent = 1] = /^(.*?)(?:\^([23]))?$/.exec(piece.slice(1).trim());
      const known = UNITS.get(name) || (name.length > 2 && UNITS.get(name.replace(/s$/, "")));
      if (!known) return null;
      const [top, bottom] = known.size.map((whole) => BigInt(whole) ** BigInt(exponent));
      size = size.times(piece[0] === "·" ? new Rational(top, bottom) : new Rational(bottom, top));
      powers[known.base] = (powers[known.base] || 0) + known.power * exponent * (piece[0] === "·" ? 1 : -1);
    }
    return {
      size,
      powers: Object.entries(powers)
        .filter(([, power]) => power)
        .sort()
        .join(),
    };
  }

  const unitSpelling = (text) =>
    text
      .replace(/^(?:cubic|cu\.?) (.+)/, "$1^3")
      .replace(/^(?:square|sq\.?) (.+)/, "$1^2")
      .replace(/^deg(?:rees?)?\b ?/, "°")
      .replace(/([a-z])([23])$/, "$1^$2")
      .replace(/\*/g, "·");

  function withoutUnit(text, target) {
    const label = target.unit || target.parts[0]?.unit || "";
    const wanted = label && unitSpelling(tidied(label));
    const singular = (words) => words.toLowerCase().replace(/s$/, "");
    if (target.parts.length)
      return [label ? text.split(tidied(label)).join("") : text, label, Rational.of(1)];
    for (let start = 1; start < text.length; start++) {
      if (!/^[0-9)π ][^0-9 .,()^*/+=<>π-]/.test(text.slice(start - 1))) continue;
      const [amount, unit] = [text.slice(0, start).trim(), unitSpelling(text.slice(start))];
      if (wanted && singular(unit) === singular(wanted)) return [amount, label, Rational.of(1)];
      const [found, known] = [unitOf(unit) || unitOf(unit.toLowerCase()), unitOf(wanted)];
      if (found && !target.letters.includes(unit) && (wanted || !target.letters.length)) {
        if (!wanted) throw new Stop("unreadable.word", unit);
        return [amount, unit, known?.powers === found.powers ? found.size.over(known.size) : null];
      }
    }
    return [text, "", Rational.of(1)];
  }

  // (2, 5] ∪ [7, ∞) as inequalities; any other text as it is.
  function fromIntervals(text, letter) {
    const pieces = text
      .split(/ ?[∪U] ?/)
      .map((piece) => /^([([\]]) ?([^,]+?) ?, ?([^,]+?) ?([)\][])$/.exec(piece));
    if (pieces.includes(null)) return text;
    const inequality = ([, opener, low, high, closer]) =>
      (new RegExp(`^-${ENDLESS}`).test(low) ? "" : low + (opener === "[" ? "<=" : "<")) +
      letter +
      (new RegExp(`^${ENDLESS}`).test(high) ? "" : (closer === "]" ? "<=" : "<") + high);
    return pieces.map(inequality).join(" or ");
  }

  function formula(typed, target, language) {
    let text = [language.currency, ...RULES.currencies].reduce(
      (rest, sign) => rest.split(sign).join(" "),
      typed,
    );
    for (const joint of ["or", "and"]) {
      for (const word of language.vocabulary[joint]) {
        // Spanish joins with "y", which is a letter too, unless values stand on both sides of it.
        const between = new RegExp(
          `([\\p{L}\\p{N})]) ${Cleaning.escaped(word)} (?=[\\p{L}\\p{N}(√]|-\\S)`,
          "gu",
        );
        text = text.replace(between, `$1 ${joint} `);
      }
    }
    if (target.kind === "point") text = text.replace(/^\(([^|]+)\|([^|]+)\)$/, "($1; $2)");
    const keyParts = target.term ? walk(target.term) : [];
    const isRange = keyParts.some((part) => /[<>]/.test(part.text));
    const isListed = target.kind === "point" || target.kind === "list";
    const several =
      isListed ||
      keyParts.some(({ op }) => ["and", "or", "±"].includes(op)) ||
      (isRange && /^[([\]]/.test(text));
    const spaced = text.split(" ").filter(Boolean);
    if (target.kind === "list" && target.parts.length === spaced.length && /^[-0-9 ]+$/.test(text))
      text = spaced.join("; ");
    let plain = Cleaning.withPlainNumbers(text, language, several).trim();
    if (isListed && target.parts.length > 1 && text.includes(",") && !plain.includes(","))
      throw new Stop("unreadable.list");
    const divided = target.form === "remainder" && /^([0-9]+) ?([^0-9 .]+)\.? ?([0-9]+)$/.exec(plain);
    if (divided && language.vocabulary.remainder.includes(divided[2].toLowerCase())) {
      return make("+", [number(divided[1]), make("/", [number(divided[3]), number(target.places)])], "R");
    }
    if (isRange && target.letters.length === 1) plain = fromIntervals(plain, target.letters[0]);
    if (target.kind === "amount") plain = plain.replace(/^[a-zA-Z]'*\([a-z]\) ?= ?|^d[a-z]\/d[a-z] ?= ?/, "");
    if (target.kind === "ratio") plain = plain.replace(/ to /g, ":");
    const term = Parsing.parse(plain, target.letters);
    return target.kind === "amount" ? withoutName(term, target) : term;
  }

  // `x = 3` for 3.
  function withoutName(term, target) {
    const name = term.op === "relation" && term.text === "=" ? Terms.bare(term.parts[0]) : null;
    return name?.op === "letter" && !target.letters.includes(name.text) ? term.parts[1] : term;
  }

  return { read, specialIn };
})();

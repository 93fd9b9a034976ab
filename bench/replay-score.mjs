// Scores the verdicts on labelled commits.
const isRed = ({ exit }) => exit > 0;
const isFlagged = ({ verdict }) => verdict !== "passed";
const labelled =
  (...labels) =>
  ({ label }) =>
    labels.includes(label);

/** A figure's name, the commits that it is about, and those of them that count. */
const FIGURES = [
  ["Red checks that are real", isRed, labelled("break")],
  ["Intended and harmless commits that are red", labelled("intended", "harmless"), isRed],
  ["Breaks that are red", labelled("break"), isRed],
  ["Breaks that are red or warned of", labelled("break"), isFlagged],
  ["Harmless commits with a warning", labelled("harmless"), ({ verdict }) => verdict === "warned"],
];

export const scoresOf = (results) =>
  FIGURES.map(([name, isAbout, counts]) => {
    const whole = results.filter(isAbout);
    const part = whole.filter(counts).length;
    return `${name}: ${part} of ${whole.length}${whole.length ? ` (${((100 * part) / whole.length).toFixed(1)}%)` : ""}`;
  }).join("\n");

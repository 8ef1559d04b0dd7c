title: Statistics and probability review
summary: Show what you know about data, inference and chance.
grades: [HS]
keywords: [mixed review, end of year, final exam, test prep]
sections:
  - heading: Describing data
    practice: [spread-and-normal-distributions/deviation, spread-and-normal-distributions/outlier, spread-and-normal-distributions/empirical, spread-and-normal-distributions/z-score]
    columns: 2
  - heading: Drawing conclusions
    practice: [regression-and-inference/residual, regression-and-inference/margin, regression-and-inference/correlation, regression-and-inference/study]
    columns: 2
  - heading: Probability
    practice: [conditional-probability-rules/table, conditional-probability-rules/independent, conditional-probability-rules/either, conditional-probability-rules/draws, counting-and-expected-value/combination, counting-and-expected-value/binomial]
    columns: 2
  - heading: Expected value
    practice: [counting-and-expected-value/expected, counting-and-expected-value/game]
    columns: 2

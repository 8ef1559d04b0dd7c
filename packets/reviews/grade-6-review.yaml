title: Grade 6 review
summary: Show what you know from this year's math.
grades: [6]
keywords: [mixed review, end of year, sixth grade, test prep]

sections:
  - heading: Ratios and percents
    practice: [ratio-lesson/scale-up, ratio-lesson/unit-rate, percents-and-prices/part, percents-and-prices/whole]
    columns: 2
  - heading: Numbers
    practice: [divide-fractions/by-fraction, gcf-and-lcm/gcf, meet-negative-numbers/order, meet-negative-numbers/absolute, long-multiplication-and-division/remainder, decimals-in-columns/divide-by-decimal]
    columns: 2
  - heading: Expressions and equations
    practice: [first-expressions/exponents, first-expressions/distribute, first-expressions/evaluate, first-expressions/write, one-step-equations/add-or-subtract, one-step-equations/multiply]
    columns: 2
  - practice: one-step-equations/inequality
  - heading: Geometry
    practice: [area-and-nets/triangle, volume-of-boxes/fraction-edges, area-and-nets/net, four-quadrants/rectangle]
    columns: 2
  - heading: Statistics
    practice: [center-and-spread/mean, center-and-spread/median-and-range, center-and-spread/deviation, center-and-spread/question, dot-plots-histograms-and-box-plots/box-plot, dot-plots-histograms-and-box-plots/dot-plot, dot-plots-histograms-and-box-plots/histogram, dot-plots-histograms-and-box-plots/shape]
    columns: 2

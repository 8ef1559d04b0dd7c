title: Calculus review
summary: Show what you know about limits, derivatives and integrals.
grades: [HS]
keywords: [calculus, mixed review, end of year, final exam, test prep]
sections:
  - heading: Limits
    practice: [limits-and-continuity/factor, limits-and-continuity/infinity, limits-and-continuity/continuous, limits-and-continuity/definition]
    columns: 2
  - heading: Derivatives
    practice: [derivative-rules/power, derivative-rules/product, derivative-rules/quotient, derivative-rules/chain]
    columns: 2
  - heading: Using derivatives
    practice: [tangents-extrema-and-motion/tangent, tangents-extrema-and-motion/stationary, tangents-extrema-and-motion/motion, tangents-extrema-and-motion/fence, {task: tangents-extrema-and-motion/rates, count: 2}]
    columns: 2
  - heading: Integrals
    new_page: yes
    practice: [integrals-and-area/antiderivative, integrals-and-area/definite, integrals-and-area/substitution, integrals-and-area/riemann, {task: integrals-and-area/between, count: 2}]
    columns: 2

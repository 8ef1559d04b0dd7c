title: Geometry review
summary: Show what you know from high school geometry.
grades: [HS]
keywords: [mixed review, end of year, final exam, test prep]
sections:
  - heading: Congruence and similarity
    practice: [rigid-motions-and-congruence/compose, rigid-motions-and-congruence/criterion, similarity-and-triangle-theorems/isosceles, similarity-and-triangle-theorems/splitter, similarity-and-triangle-theorems/diagonals, similarity-and-triangle-theorems/shadow]
    columns: 2
  - heading: Trigonometry
    practice: [right-triangle-trigonometry/side, right-triangle-trigonometry/angle, right-triangle-trigonometry/elevation, laws-of-sines-and-cosines/cosines]
    columns: 2
  - heading: Circles and coordinates
    practice: [circle-theorems-arcs-and-sectors/inscribed, circle-theorems-arcs-and-sectors/arc, coordinate-geometry/circle, coordinate-geometry/perpendicular]
    columns: 2
  - heading: Solids
    practice: [solids-density-and-design/pyramid, solids-density-and-design/silo, solids-density-and-design/revolve, solids-density-and-design/density]
    columns: 2

// </textarea></script></pre><!--<script><x-planted>
/** @param {Vector[]} vertices */
function plant(vertices) {
  return area(vertices);
}

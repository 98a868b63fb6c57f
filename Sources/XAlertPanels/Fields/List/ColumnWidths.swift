/// Shares a table's width among its columns.
package enum ColumnWidths {
  /// Narrow columns get what they want, and the wide ones share the rest. The last ones are left
  /// out if they would cut others to less than `narrowest`, which shows little but an ellipsis.
  package static func share(_ width: Double, among wanted: [Double], gap: Double, narrowest: Double)
    -> [Double]
  {
    var needed = -gap
    let fitting = wanted.prefix {
      needed += gap + min($0, narrowest)
      return needed <= width
    }
    var widths = Array(wanted.prefix(max(1, fitting.count)))
    var room = width - Double(widths.count - 1) * gap
    for (done, column) in widths.indices.sorted(by: { wanted[$0] < wanted[$1] }).enumerated() {
      widths[column] = max(
        1, min(wanted[column], (room / Double(widths.count - done)).rounded(.down)))
      room -= widths[column]
    }
    return widths
  }
}

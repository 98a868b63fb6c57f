import XAlertSupport

/// What Tab makes of the last name in a path.
enum Completion: Equatable {
  /// The name, as far as it is certain. A folder's ends in a slash.
  case longer(SystemText)
  /// Several names go on from here in different ways.
  case ambiguous
  case nothing

  /// `leaf` is not empty.
  init(of leaf: String, in list: FileList) {
    let folded = SearchText.fold(leaf)
    let loose = list.rows.map { list.entries[$0] }.filter { $0.offset(of: folded) == 0 }
    let exact = loose.filter { $0.name.utf8.starts(with: leaf.utf8) }
    let matches = exact.isEmpty ? loose : exact
    var common = matches.first?.name[...] ?? ""
    for match in matches.dropFirst() where common.count >= leaf.count {
      common = common.prefix(zip(common, match.name).prefix { $0 == $1 }.count)
    }
    let whole = common + (matches.count == 1 && matches[0].isFolder ? "/" : "")
    if whole.count >= leaf.count, whole != leaf {
      self = .longer(matches[0].rawName.cut(into: [String(whole)])[0])
    } else {
      self = matches.count > 1 && !matches.contains { $0.name == leaf } ? .ambiguous : .nothing
    }
  }
}

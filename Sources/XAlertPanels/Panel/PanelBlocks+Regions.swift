import XAlertCore

extension PanelBlocks {
  /// See ``PresentationTraits/regions``. `parts` has those of an open menu too.
  func regions(among parts: [Block]) -> [Control] {
    let names: KeyValuePairs<String, String> = [
      "title": "title", "message": "message", "page text": "message", "countdown": "countdown",
      "hint": "hint", "picture": "picture",
    ]
    let texts = names.compactMap { view, name -> Control? in
      guard let block: Block = column[view], block.frame.height > 0 else { return nil }
      return Control(.message, id: name, label: "", frame: block.frame)
    }
    let rows = parts.compactMap { $0 as? RowTable }.flatMap { table -> [Control] in
      guard let children = table.control?.children else { return [] }
      return table.placesInView.filter(children.indices.contains).map { children[$0] }
    }
    return texts + rows
  }
}

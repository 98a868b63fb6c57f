/// The programs that have asked the registry for events.
package struct Listeners: Equatable {
  private static let focusEvents: [[Substring]] = [
    ["window", "activate"], ["object", "statechanged", "focused"], ["focus"],
  ]

  package private(set) var isEmpty: Bool = true
  /// Each wish to hear of the focus, with the name of the program that has it.
  private var wishes: Set<String> = []

  /// An event is named like `Object:StateChanged:Focused`, and a shorter name stands for more.
  package init(_ registered: [(program: String, event: String)] = []) {
    isEmpty = registered.isEmpty
    for (program, event) in registered {
      let words = event.lowercased().filter { $0 != "-" }.split(separator: ":")
      if Listeners.focusEvents.contains(where: { $0.starts(with: words) }) {
        wishes.insert(program + " " + event)
      }
    }
  }

  /// Whether one of them follows the focus, as a screen reader does.
  package var hasReader: Bool { !wishes.isEmpty }

  /// Whether one of them would have missed where the focus went.
  package func hasNewReader(since old: Listeners) -> Bool { !wishes.isSubset(of: old.wishes) }
}

import XAlertBus
import XAlertCore

extension ServedObject {
  private var chosen: [Int] { object.control?.children.chosen ?? [] }

  func selection() -> [any BusPart] {
    [
      method("GetSelectedChild", "index:i", gives: "child:(so)") {
        let place = $0[0] < 0 ? nil : chosen.dropFirst($0[0]).first
        return [bus.reference(to: place.flatMap(row)?.id)]
      },
      method("IsChildSelected", "index:i", gives: "selected:b") { [.bool(isChosen($0[0]))] },
      command("SelectChild", "index:i") { setChosen($0[0], true) },
      command("DeselectChild", "index:i") { setChosen($0[0], false) },
      command("DeselectSelectedChild", "index:i") {
        $0[0] >= 0 && chosen.dropFirst($0[0]).first.map { setChosen($0, false) } == true
      },
      property("NSelectedChildren", "i", .int(chosen.count)),
    ]
  }

  /// A long list is a table of one column, so a row's number is also its index.
  func table() -> [any BusPart] {
    let none = bus.reference(to: nil)
    return [
      method("GetAccessibleAt", "row:i column:i", gives: "cell:(so)") {
        [bus.reference(to: $0[1] == 0 ? child(at: $0[0]) : nil)]
      },
      method("GetIndexAt", "row:i column:i", gives: "index:i") { [.int($0[0])] },
      method("GetRowAtIndex", "index:i", gives: "row:i") { [.int($0[0])] },
      constant("GetColumnAtIndex", "index:i", gives: "column:i", .int(0)),
      constant("GetRowExtentAt", "row:i column:i", gives: "span:i", .int(1)),
      constant("GetColumnExtentAt", "row:i column:i", gives: "span:i", .int(1)),
      constant("GetRowHeader", "row:i", gives: "header:(so)", none),
      constant("GetColumnHeader", "column:i", gives: "header:(so)", none),
      constant("GetRowDescription", "row:i", gives: "text:s", .text("")),
      constant("GetColumnDescription", "column:i", gives: "text:s", .text("")),
      constant("GetSelectedRows", gives: "rows:ai", .array(chosen.map { .int($0) }, of: "i")),
      method("IsRowSelected", "row:i", gives: "selected:b") { [.bool(isChosen($0[0]))] },
      method("IsSelected", "row:i column:i", gives: "selected:b") { [.bool(isChosen($0[0]))] },
      command("AddRowSelection", "row:i") { setChosen($0[0], true) },
      command("RemoveRowSelection", "row:i") { setChosen($0[0], false) },
      property("NRows", "i", .int(object.childCount)), property("NColumns", "i", .int(1)),
      property("NSelectedRows", "i", .int(chosen.count)),
      property("NSelectedColumns", "i", .int(0)),
      property("Caption", "(so)", none), property("Summary", "(so)", none),
    ]
  }

  private func row(at place: Int) -> Accessible? {
    window.flatMap { $0.child(of: $0.rowHolder(of: object), at: place) }
  }

  private func isChosen(_ place: Int) -> Bool {
    row(at: place)?.states.isDisjoint(with: [.selected, .checked]) == false
  }

  /// Where only one row can be chosen, it is given up only for another.
  private func setChosen(_ place: Int, _ isOn: Bool) -> Bool {
    guard row(at: place) != nil else { return false }
    let allowsSeveral = [.multiple, .check].contains(object.control?.choice)
    return isChosen(place) == isOn || ((isOn || allowsSeveral) && perform(.activateChild(place)))
  }
}

import Testing
import XAlertPanels

struct RowSelectionTests {
  @Test(arguments: [(3, -1, 0), (3, 1, 1), (3, 9, 2), (0, 0, nil)] as [(Int, Int, Int?)])
  func theCursorStaysAmongTheRows(count: Int, place: Int, cursor: Int?) {
    #expect(RowSelection(count: count, cursor: place).cursor == cursor)
  }

  @Test func theCursorAndTheAnchorFollowTheirRows() {
    var selection = RowSelection(count: 5, cursor: 1)
    selection.move(to: 3, keepsAnchor: true)
    selection.show([3, 4, -1, 1])
    #expect(selection.cursor == 0 && selection.anchor == 3 && selection.place(of: 2) == nil)
    selection.showAll(count: 3)
    #expect(selection.cursor == nil && selection.anchor == 1 && selection.place(of: -1) == nil)
  }

  @Test(
    arguments: [(.nothing, [0, 2, 3, 4]), (.lastRange, [0, 2, 3]), (.all, [2, 3])]
      as [(RowSelection.Replaced, Set<Int>)])
  func aRangeShrinks(replaced: RowSelection.Replaced, marks: Set<Int>) {
    var selection = RowSelection(count: 6, cursor: 2)
    selection.toggle(at: 0)
    for place in [4, 3] { selection.extend(to: place, replacing: replaced) }
    #expect(selection.marks == marks && selection.cursor == 3 && selection.anchor == 2)
  }

  @Test func aRangeHoldsOnlyWhatShowsAndCanBeMarked() {
    var selection = RowSelection()
    selection.extend(to: 1, replacing: .all)
    selection.show([9, 4, 7, 2])
    for place in [3, 0] { selection.extend(to: place, replacing: .lastRange) { $0 != 4 } }
    #expect(selection.marks == [9, 7, 2])
  }

  @Test func togglingAllSparesHiddenMarks() {
    var selection = RowSelection(count: 4)
    selection.toggle(at: 3)
    selection.show([0, 1, 2])
    for marks in [[0, 2, 3], [3]] as [Set<Int>] {
      let didMark = selection.toggleAll { $0 != 1 }
      #expect(selection.marks == marks && didMark == marks.contains(0))
    }
  }
}

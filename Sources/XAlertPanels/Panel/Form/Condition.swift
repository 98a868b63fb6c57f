import XAlertCore
import XAlertSupport

/// The values of one field under which another shows.
struct Condition {
  /// A value, or one item of it, in the one form in which it is compared.
  enum Match: Hashable {
    case row(Int)
    case text(String)
    case number(Double)
    case flag(Bool)
    case nothing
  }

  var matches: Set<Match> = []
  /// The words that stand for nothing that the field can be answered with.
  private(set) var strays: [String] = []

  /// `names` keeps the items of each list that has been asked about, by its field's id.
  init(_ words: [String], on field: AlertField, names: inout [String: ItemNames]) {
    var items = names.removeValue(forKey: field.id) ?? Condition.items(of: field.kind)
    for word in Set(words).sorted() {
      let rows = items?.rows(named: word, mayBeNumber: true) ?? []
      let own = rows.isEmpty ? Condition.match(word, on: field) : nil
      matches.formUnion(rows.map(Match.row) + (own.map { [$0.match] } ?? []))
      if rows.isEmpty, own?.isPossible != true { strays.append(word) }
    }
    names[field.id] = items
  }

  /// What a field's value matches. Rows may be typed or may arrive later, so their cells count too.
  static func matches(of value: FieldValue?) -> Set<Match> {
    switch value {
    case .text(let text): [text.isEmpty ? .nothing : .text(text)]
    case .checkbox(let isOn): [.flag(isOn)]
    case .number(let number): [.number(number)]
    case .selection(let chosen) where !chosen.items.isEmpty:
      Set(chosen.rows.map(Match.row) + chosen.cells.joined().map(Match.text))
    case .selection, nil: [.nothing]
    case .secret: []
    }
  }

  private static func items(of kind: any FieldKind) -> ItemNames? {
    if let menu = kind as? DropdownKind {
      return ItemNames(menu.items.map { [$0.value, $0.label] })
    }
    return (kind as? AlertList).map { ItemNames((0..<$0.rowCount).map($0.cells)) }
  }

  private static func match(_ word: String, on field: AlertField) -> (
    match: Match, isPossible: Bool
  )? {
    let number = DecimalNumber(word.trimmed)
    switch field.kind {
    case is CheckboxKind:
      return Toggle.words[number?.text ?? word.trimmed.lowercased()].map { (.flag($0), true) }
    case let slider as AlertSlider:
      // Keys step from its start and from its maximum as well as from its minimum.
      return number.map { number in
        let grids = [slider.range.lowerBound, slider.value, slider.range.upperBound].map {
          NumberRules(in: slider.range, step: slider.step, from: $0)
        }
        let value = number.nearestDouble
        return (.number(value), grids.contains { $0.reading(of: number) == .number(value) })
      }
    case _ where word.isEmpty: return (.nothing, (field.kind as? any ChooserKind)?.isInline != true)
    case let kind as NumberKind:
      return number.map {
        (.number($0.nearestDouble), kind.rules.reading(of: $0) == .number($0.nearestDouble))
      }
    case let kind as any ChooserKind:
      guard case .value(let text) = kind.reading(of: word) else { return nil }
      return (.text(text), true)
    case is TimeKind: return AlertTime(word).map { (.text($0.description), true) }
    case let list as ItemsKind: return (.text(word), list.check?(.text(word)) == nil)
    case _ where !field.kind.holdsValue: return nil
    case is AlertList, is DropdownKind: return (.text(word), false)
    case is PathKind:
      return (.text(word), word == FilePath.resolve(SystemText(word), from: "/").text)
    default: return (.text(word), field.check?(.text(word)) == nil)
    }
  }
}

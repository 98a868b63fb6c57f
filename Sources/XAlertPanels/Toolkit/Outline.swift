import XAlertCore

/// The resources of a screen that shows only text. No block is measured or placed there, so every
/// frame stays empty, and a panel offers only the parts that have an outline.
@MainActor
package protocol TextOnlyResources: Resources {}

/// A canvas that takes what a panel shows as values, for a view that is made of text.
@MainActor
package protocol OutlineCanvas: Canvas {
  func take(_ outline: Outline)
}

/// What a panel shows at one moment, from the top down, with no geometry. The text is the caller's,
/// control characters and all.
package struct Outline {
  package enum Item {
    case icon(AlertIcon, isDestructive: Bool)
    case passage(Passage)
    case page(title: String, place: String)
    case field(Field)
    /// A heading or a note among the fields.
    case remark(id: String, Passage)
    case input(Input)
    /// A checkbox, or the line that unfolds details.
    case toggle(Control)
    case slider(Control)
    case dropdown(Control, menu: Rows?)
    case rows(Rows)
    case calendar(Calendar)
    case steps([AlertStep], current: Int)
    case bar(Bar)
    case countdown(String)
    /// Lines that must show whole.
    case facts([String])
    case note(String, Tone)
    /// Why a button is disabled. It may be empty.
    case hint(String, Tone)
    case buttons([Button])
  }

  package enum Tone {
    case quiet, warning, error
    /// It asks what the buttons answer.
    case question
  }

  /// Text of any length, in pieces that are fetched only when they show.
  package struct Passage {
    package enum Role {
      case title, message, mainMessage
      /// Lines that must stay as they are, such as a table's.
      case monospaced
      case details, log, code, diff
    }

    /// One that a search has found.
    package struct Match: Hashable {
      package let piece: Int
      /// Its place among those of the piece.
      let index: Int
    }

    package let role: Role
    package let pieces: Range<Int>
    package var followsEnd: Bool = false
    package let piece: @MainActor (_ number: Int) -> Piece
    /// The match to bring into view.
    package var match: Match?
    /// Says how much is out of view, given what share of each piece shows.
    package var outOfView: @MainActor ([(piece: Int, share: Double)]) -> String? = { _ in nil }
    /// The pieces that stay when it is folded, in order: the names of a diff's files.
    package var headings: [Int] = []

    /// Its headings alone.
    package var folded: Passage {
      Passage(
        role: role, pieces: headings.indices,
        piece: { number in
          var heading = piece(headings[number])
          heading.hasGap = false
          return heading
        }, outOfView: { shown in outOfView(shown.map { (headings[$0.piece], $0.share) }) })
    }
  }

  /// Some lines of a passage.
  package struct Piece {
    package enum Tone {
      case plain, quiet, heading, added, removed
    }

    package enum Mark {
      /// It stands for something that cannot be seen. A quiet one is no cause for alarm.
      case escape, quietEscape
      case change, match, currentMatch
    }

    /// It is `printable`.
    package let text: StyledText
    package var marks: [(range: Range<Int>, kind: Mark)] = []
    package var tone: Tone = .plain
    /// What stands before its first row, and before each of the others.
    package var lead: String = ""
    package var hang: String = ""
    /// Whether an empty row stands above it.
    package var hasGap: Bool = false
    /// Whether its rows break where they end, and not between words.
    package var keepsColumns: Bool = false
    /// Whether the next piece goes on with the same line.
    package var goesOn: Bool = false

    init(_ text: StyledText) { self.text = text }
  }

  /// One of a form's fields, with what stands around it.
  package struct Field {
    package let id: String
    /// Empty if its control shows the label itself.
    package let label: String
    package let help: String
    package let error: String?
    /// Whether it is required and empty.
    package let isMissing: Bool
    /// What a slider takes.
    package var numberRules: NumberRules?
    package let items: [Item]
  }

  package struct Input {
    package var control: Control
    /// Those of a password are bullets.
    package let characters: [Character]
    /// How many lines show.
    package var height: Int = 1
    /// What Tab would add.
    package var completion: String = ""
    /// Whether Tab completes a path.
    package var completesPath: Bool = false
    /// The filter's extension, if this is a name to save under that lacks one.
    package var missingEnding: String = ""
    /// A few words on the value, such as a date's weekday.
    package var note: String?
    package var swatch: Color?
  }

  package struct Rows {
    package struct Row {
      /// It stays the same while rows are filtered and added.
      package let id: Int
      package let cells: [StyledText]
      package let isChosen: Bool
    }

    package var control: Control
    package var header: [String] = []
    package let count: Int
    package let cursor: Int?
    /// How many rows show, which is also how far Page Down goes.
    package let height: Int
    /// What stands in for the rows if there are none.
    package var emptyNote: String?
    /// The folder whose entries they are, in a file picker.
    package var folder: String?
    /// Set for a list that the user adds to.
    package var faultInNewItem: (@MainActor (String) -> String?)?
    package let row: @MainActor (_ place: Int) -> Row
    package let place: @MainActor (_ id: Int) -> Int?
  }

  package struct Calendar {
    package struct Day {
      package let number: Int
      package let isAllowed: Bool
      package let isCursor: Bool
    }

    package var control: Control
    package let weekdays: [String]
    package let weeks: [[Day?]]
  }

  package struct Bar {
    /// `nil` while it is not known how far the work has come.
    package let fraction: Double?
    package var percent: Int?
    package var timeLeft: String?
    /// The verdict, if there is one, and the label's lines.
    package var lines: [String] = []
    /// Set once the work has ended.
    package var result: WorkResult?
    /// Once the work has failed: how, and the end of its log.
    package var failure: (verdict: String, log: [String])?
  }

  package struct Button {
    package var control: Control
    package let role: AlertButton.Role
    /// The ids of the fields that belong to it.
    package var uses: [String] = []
  }

  /// The id of the field that Ctrl-F opens.
  package static let findID: String = "find-in-text"

  package let items: [Item]
  /// Whether an answer is being checked.
  package let isBusy: Bool
  /// Whether a list is still filling.
  package let isLoading: Bool
  /// How the alert has ended, once it has been answered.
  package let parting: Parting?

  @MainActor
  init(_ items: [Item], in context: AlertContext) {
    self.items = items
    (isBusy, isLoading, parting) = (context.isBusy, context.isLoading, context.parting)
  }
}

extension Outline.Item {
  @MainActor
  static func heading(_ text: String, id: String) -> Outline.Item {
    .remark(
      id: id,
      Outline.Passage(role: .title, pieces: 0..<1) { _ in Outline.Piece(StyledText(text).printable)
      })
  }
}

extension BlockState {
  /// The control of `block`, which here also tells whether it has the focus.
  func control(of block: Block) -> Control? {
    var control = block.control
    control?.isFocused = isFocused(block)
    if block.isGuest, let id = control?.id {
      control?.id = host.names?.name(of: id, in: block) ?? id
    }
    return control
  }
}

extension [Block] {
  @MainActor
  func outline(in state: BlockState) -> [Outline.Item] { flatMap { $0.outline(in: state) } }
}

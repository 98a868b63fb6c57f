/// A part of an ``AlertForm`` or a ``CustomAlert``. To make one of your own, give a struct a `body`.
@MainActor
public protocol AlertView<Value> {
  /// What its alert answers with.
  associatedtype Value: Sendable
  /// The views that it is made of.
  @AlertBuilder<Value> var body: AlertViews<Value> { get }
}

/// Any number of views, as ``AlertBuilder`` gathers them.
public struct AlertViews<Value: Sendable>: AlertView {
  /// Adds their fields and buttons to a draft, and returns what is to be laid out.
  let add: @MainActor (Draft<Value>) -> [BodyView]

  /// Itself.
  public var body: AlertViews<Value> { return self }
}

extension AlertViews {
  /// One view that has neither fields nor buttons.
  init(_ view: View, _ shape: Box.Shape, words: String = "") {
    self.init { [$0.place(.leaf(view, shape, words: words))] }
  }
}

extension AlertView {
  /// Shows it only while `condition` holds for the form's value, as in `when: \.isRemote`. A hidden
  /// field keeps what was typed, but is not checked and leaves its part of the value as it began.
  public func visible(when condition: @escaping @MainActor (Value) -> Bool) -> AlertViews<Value> {
    AlertViews { draft in
      let isHidden = draft.isHidden || draft.value(for: "visible(when:)").map(condition) != true
      return draft.setting(\.isHidden, to: isHidden) { body.add(draft) }
    }
  }

  /// Shows it only while that part of the form's value is `wanted`.
  public func visible<Part: Equatable>(when part: KeyPath<Value, Part>, is wanted: Part)
    -> AlertViews<Value>
  {
    visible { $0[keyPath: part] == wanted }
  }

  /// Disables the buttons, the fields and the embedded content in it. A field keeps its value.
  public func disabled(_ isDisabled: Bool = true) -> AlertViews<Value> {
    AlertViews { draft in
      draft.setting(\.isDisabled, to: draft.isDisabled || isDisabled) { body.add(draft) }
    }
  }

  /// Gives it this width, in place of its own or its share of a row.
  public func width(_ width: Double) -> AlertViews<Value> {
    AlertViews { draft in
      body.add(draft).map {
        BodyView(kind: $0.kind, isHidden: $0.isHidden, width: draft.length(width))
      }
    }
  }
}

import Observation
import XAlertCore
import XAlertSupport

/// All that a caller has said about a composed alert.
struct Recipe<Value: Sendable> {
  typealias Validator = @Sendable (Value) async throws -> [FormError<Value>]

  var alert: Alert
  /// What the fields start with. Only a form has it.
  var start: Value?
  var validators: [Validator] = []
  let content: @MainActor (Value?) -> AlertViews<Value>

  @MainActor var traits: PresentationTraits {
    var traits = PresentationTraits()
    traits.replace = { (handle) throws(AlertError) in
      guard let composer = (handle.content as? Panel<Value>)?.composer as? Composer<Value> else {
        return false
      }
      try composer.replace(with: self)
      return true
    }
    return traits
  }
}

/// What a panel shows and how it answers, which must change together.
struct Edition<Response> {
  let alert: Alert
  let respond: Panel<Response>.Respond
}

/// Makes a panel's alert afresh, as its user's edits and its caller's state change.
@MainActor
protocol PanelComposer<Response>: AnyObject {
  associatedtype Response
  /// Whether the caller's state has changed since the last edition.
  var isStale: Bool { get }
  func noteChange()
  /// `nil` if the last one still stands.
  func edition(for edits: FormValues) -> Edition<Response>?
}

/// Runs the builder of a ``Recipe`` for one presentation.
@MainActor
final class Composer<Value: Sendable>: PanelComposer {
  /// A field's condition may depend on a field that has one, and so on.
  private static var mostPasses: Int { 16 }

  private(set) var isStale: Bool = false
  /// What embedded content has last answered with.
  var guestAnswer: Value?
  var markdown: MarkdownCache = MarkdownCache()
  private var recipe: Recipe<Value>
  private weak var panel: Panel<Value>?
  private var edits: FormValues = .empty
  /// Those of the fields that are not hidden.
  private var bindings: [FieldBinding<Value>] = []
  private var register: FieldRegister = FieldRegister()

  init(_ recipe: Recipe<Value>) {
    self.recipe = recipe
  }

  func makePanel() throws(AlertError) -> Panel<Value> {
    let first = try compose()
    let panel = try Panel(first.alert, namesItself: true, respond: first.respond)
    (panel.composer, self.panel) = (self, panel)
    // The next edition would undo what `xalert update` did. The panel keeps buttons disabled itself.
    panel.didApply = { [weak self] change in
      var change = change
      change.buttons = [:]
      try? self?.recipe.alert.apply(change)
    }
    return panel
  }

  func noteChange() {
    isStale = true
    panel?.wakeForUpdate()
  }

  func edition(for edits: FormValues) -> Edition<Value>? {
    guard isStale || edits != self.edits else { return nil }
    (isStale, self.edits) = (false, edits)
    do { return try compose() } catch {
      Output.warn(error)
      return nil
    }
  }

  /// A binding such as `\.items[2]` may not fit another value, so each new value gets its own.
  func replace(with new: Recipe<Value>) throws(AlertError) {
    let old = (recipe, bindings)
    (recipe, bindings) = (new, [])
    do { _ = try compose() } catch {
      (recipe, bindings) = old
      throw error
    }
    noteChange()
  }

  /// Changes the value. A field whose edit would undo that starts afresh.
  func edit(_ change: (inout Value) -> Void) {
    guard var new = value(by: bindings) else { return }
    change(&new)
    recipe.start = new
    bindings = draft(of: new).draft.bindings
    let stale = bindings.filter { $0.differs(new, [$0].applied(to: new, edits)) }.map(\.id)
    edits.edited.subtract(stale)
    panel?.forgetFields(stale)
    noteChange()
  }

  /// Runs `body`, and makes the next edition when anything observable that it reads is changed.
  func following<Result>(_ body: () -> Result) -> Result {
    withObservationTracking(body) { [weak self] in MainLoop.perform { [self] in self?.noteChange() }
    }
  }

  private func value(by bindings: [FieldBinding<Value>]) -> Value? {
    recipe.start.map { bindings.applied(to: $0, edits) }
  }

  private func draft(of current: Value?) -> (draft: Draft<Value>, views: [BodyView]) {
    let draft = Draft(start: recipe.start, current: current, register: register, composer: self)
    return (draft, following { recipe.content(current).add(draft) })
  }

  /// Hidden fields are no part of the value that decides which are hidden, so it goes on until the
  /// two agree.
  private func compose() throws(AlertError) -> Edition<Value> {
    var (used, passes) = (bindings, 0)
    while true {
      let (draft, views) = draft(of: value(by: used))
      passes += 1
      let next = value(by: draft.bindings)
      let isSettled = (used + draft.bindings).allSatisfy { binding in
        guard let current = draft.current, let next else { return true }
        return !binding.differs(current, next)
      }
      guard isSettled || passes == Composer.mostPasses else {
        used = draft.bindings
        continue
      }
      let edition = try draft.finish(recipe, showing: views)
      (bindings, register) = (draft.bindings, draft.register)
      return edition
    }
  }
}

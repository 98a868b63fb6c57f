/// A request far back in a long queue. It stays the value that it came as, which takes a fraction
/// of the memory and the time of a ``Presentation``.
@MainActor
class Sleeper {
  /// Options but for their id, which a run of requests has in common.
  final class CommonOptions {
    let value: AlertOptions

    init(_ value: AlertOptions) {
      self.value = value
    }
  }

  let presenter: AlertPresenter
  private let common: CommonOptions
  private let id: String?

  /// The options of `previous` are shared if they are the same.
  fileprivate init(options: AlertOptions, after previous: Sleeper?, in presenter: AlertPresenter) {
    var plain = options
    plain.id = nil
    (id, self.presenter) = (options.id, presenter)
    common =
      previous.flatMap { $0.common.value.isSame(as: plain) ? $0.common : nil } ?? .init(plain)
  }

  var options: AlertOptions {
    var options = common.value
    options.id = id
    return options
  }

  func makeRequest() throws(AlertError) -> Request { preconditionFailure() }
  /// Its end: as failed with an error, and else as withdrawn.
  func ending(with error: AlertError?) -> Delivery { preconditionFailure() }
}

final class TypedSleeper<Value: Presentable>: Sleeper {
  private let alert: Value
  private let completion: @MainActor (AlertOutcome<Value.Response>) -> Void

  init(
    _ alert: Value, _ options: AlertOptions, after previous: Sleeper?, in presenter: AlertPresenter,
    completion: @escaping @MainActor (AlertOutcome<Value.Response>) -> Void
  ) {
    (self.alert, self.completion) = (alert, completion)
    super.init(options: options, after: previous, in: presenter)
  }

  override func makeRequest() throws(AlertError) -> Request {
    Request(content: try alert.makeContent(), completion: completion)
  }

  override func ending(with error: AlertError?) -> Delivery {
    { [completion] in completion(error.map { .failed($0) } ?? .dismissed(.withdrawn)) }
  }
}

extension AlertOptions {
  /// Whether a request has nothing to do while it waits.
  var letsSleep: Bool {
    maxWait == nil && deadline == nil && !isTimeoutFixed && window.isEmpty
      && settings.mode != .quiet
  }

  /// For options with no window hints, whose handler could not be compared.
  fileprivate func isSame(as other: AlertOptions) -> Bool {
    (level, timeout, dismissesOnBackdropClick, allowsEscape, parentWindow)
      == (
        other.level, other.timeout, other.dismissesOnBackdropClick, other.allowsEscape,
        other.parentWindow
      ) && settings == other.settings
  }
}

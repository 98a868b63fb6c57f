import Glibc
import XAlertBus
import XAlertCommand
import XAlertKit
import XAlertSupport

/// `kdialog --progressbar`. The call prints the address of a D-Bus object and ends, and a detached
/// copy shows the bar for as long as the script drives that object.
@MainActor
final class KdialogProgress {
  private static let path: String = "/ProgressDialog"
  /// How long the object outlives a bar that has closed by itself. Some scripts go on to close
  /// it, and others never do.
  private static let afterlife: Duration = .seconds(5)

  private let call: KdialogCall
  private let progress: AlertProgress = AlertProgress("")
  private var maximum: Int32 { didSet { moveBar() } }
  /// It is -1 until it has been set.
  private var value: Int32 = -1 { didSet { moveBar() } }
  private var closesWhenFull: Bool = false
  private var wasCancelled: Bool = false
  /// Whether the script has been told where to find the object.
  private var hasAddress: Bool = false

  init(_ call: KdialogCall) throws(AlertError) {
    self.call = call
    maximum = call.flags.operands.first.map { Int32(clamping: max(0, $0.leadingInteger)) } ?? 100
    progress.alert = Alert(
      call.title ?? DialectPhrase.progress.text(), icon: call.icon, buttons: [call.cancelButton])
    (progress.alert.message, progress.alert.isMessageMain) = (call.text, true)
    progress.showsTimeLeft = false
    try progress.alert.validate()
    moveBar()
  }

  func serve(for parent: WaitingParent, on presenter: AlertPresenter, finish: @escaping Job.Finish)
    throws(AlertError)
  {
    let (bus, name) = (try BusConnection(), "org.kde.kdialog-\(getpid())")
    let end: @MainActor () -> Void = {
      bus.flush()
      finish(Exit())
    }
    bus.onLoss = { finish(Exit()) }
    bus.export([interface(on: bus, close: end)], at: KdialogProgress.path)
    guard bus.claim(name) else { throw .dialect(.busNameTaken(name)) }
    let handle = presenter.enqueue(progress, options: call.options) { [self] outcome in
      switch outcome {
      // The script would take an object that has gone for Cancel.
      case .failed where hasAddress: break
      case .failed(let error): finish(Exit(error))
      // The script has yet to hear of it.
      case .answered(.pressed(let answer)) where answer.trigger == .press: wasCancelled = true
      case .answered(.finished): presenter.clock.schedule(after: KdialogProgress.afterlife, end)
      case .answered, .dismissed: end()
      }
    }
    // A display that cannot be had is reported first, from the event loop.
    presenter.clock.schedule(after: .zero) {
      guard handle.state != nil else { return }
      guard Output.standard.write("\(name) \(KdialogProgress.path)\n") else {
        return finish(Exit(status: KdialogCall.failure))
      }
      self.hasAddress = true
      parent.release(isShown: true)
    }
  }

  private func moveBar() {
    progress.fraction = maximum > 0 ? Double(max(0, value)) / Double(maximum) : nil
    if closesWhenFull, maximum > 0, value >= maximum { progress.finish() }
  }

  private func interface(on bus: BusConnection, close: @escaping @MainActor () -> Void)
    -> BusInterface
  {
    func method(_ name: String, takes: String, _ take: @escaping @MainActor (BusValue) -> Void?)
      -> BusInterface.Member
    {
      BusInterface.Member(name, takes: takes) { message in
        guard message.arguments.first.flatMap(take) != nil else {
          return bus.refuse(message, as: "InvalidArgs", "give \(name) the argument \(takes)")
        }
        bus.reply(to: message)
      }
    }
    let members: [BusInterface.Member] = [
      method("setLabelText", takes: "label:s") { [self] in
        $0.text.map { progress.alert.message = KdialogCall.styled($0) }
      },
      method("showCancelButton", takes: "value:b") { [self] in
        $0.number.map { progress.alert.buttons = $0 == 0 ? [] : [call.cancelButton] }
      },
      BusInterface.Member("wasCancelled", gives: "cancelled:b") { [self] in
        bus.reply(to: $0, with: [.bool(wasCancelled)])
      },
      BusInterface.Member("close") {
        bus.reply(to: $0)
        close()
      },
    ]
    return BusInterface("org.kde.kdialog.ProgressDialog", members, properties: properties)
  }

  private var properties: [BusInterface.Property] {
    func property(
      _ name: String, type: String, get: @escaping @MainActor () -> BusArgument,
      set: @escaping @MainActor (Int32) -> Void
    ) -> BusInterface.Property {
      BusInterface.Property(name, type: type, get: get) {
        if let number = $0.integer { set(Int32(clamping: number)) }
      }
    }
    return [
      property(
        "maximum", type: "i", get: { .int32(self.maximum) }, set: { self.maximum = max(0, $0) }),
      property("value", type: "i", get: { .int32(self.value) }) { [self] in
        // As in Qt, a value that is off the bar changes nothing.
        if maximum == 0 || (0...maximum).contains($0) { value = $0 }
      },
      property(
        "autoClose", type: "b", get: { .bool(self.closesWhenFull) },
        set: { self.closesWhenFull = $0 != 0 }),
    ]
  }
}

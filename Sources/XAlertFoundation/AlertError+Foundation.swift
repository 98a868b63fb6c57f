import FoundationEssentials
import XAlertCore
import XAlertSupport

// Only the library products have this module, since Foundation would slow the programs' start.
// Nothing imports it: both conformances are found at run time.

extension AlertError: LocalizedError {
  public var errorDescription: String? { description }
}

extension AlertError: ErrorReader {
  package static func words(of error: any Error) -> String? {
    (error as? any LocalizedError).flatMap { $0.errorDescription ?? $0.failureReason }
  }
}

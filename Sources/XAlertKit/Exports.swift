// One import gives a program the whole library.
@_exported import XAlertCore
@_exported import XAlertPanels

// One import gives a program the whole library.
@_exported import AlertCore
@_exported import AlertPanels

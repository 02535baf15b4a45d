; The Windows installer. It installs for one user, so that nobody is asked for an administrator's password, unless it
; is run as an administrator.
; `packaging/build` defines VERSION, STAGE and INSTALLER.

; 64-bit like the program, so that a 32-bit Windows refuses the installer itself.
Target amd64-unicode
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Draughts"
!define CLASSES "Software\Classes"

Name Draughts
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Draughts"
BrandingText "Draughts ${VERSION}"

!define MUI_ICON "${STAGE}/draughts.ico"
!define MUI_UNICON "${STAGE}/draughts.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\draughts.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Spanish

; A file type that another program opens already stays with it, and Draughts is offered under "Open with".
!macro AddFileType EXTENSION DESCRIPTION
    WriteRegStr SHCTX "${CLASSES}\Draughts.${EXTENSION}" "" "${DESCRIPTION}"
    WriteRegStr SHCTX "${CLASSES}\Draughts.${EXTENSION}\DefaultIcon" "" '"$INSTDIR\draughts.exe",0'
    WriteRegStr SHCTX "${CLASSES}\Draughts.${EXTENSION}\shell\open\command" "" '"$INSTDIR\draughts.exe" "%1"'
    WriteRegStr SHCTX "${CLASSES}\.${EXTENSION}\OpenWithProgids" "Draughts.${EXTENSION}" ""
    ReadRegStr $0 HKCR ".${EXTENSION}" ""
    ${If} $0 == ""
        WriteRegStr SHCTX "${CLASSES}\.${EXTENSION}" "" "Draughts.${EXTENSION}"
    ${EndIf}
!macroend

!macro RemoveFileType EXTENSION
    DeleteRegKey SHCTX "${CLASSES}\Draughts.${EXTENSION}"
    DeleteRegValue SHCTX "${CLASSES}\.${EXTENSION}\OpenWithProgids" "Draughts.${EXTENSION}"
    ReadRegStr $0 SHCTX "${CLASSES}\.${EXTENSION}" ""
    ${If} $0 == "Draughts.${EXTENSION}"
        DeleteRegValue SHCTX "${CLASSES}\.${EXTENSION}" ""
    ${EndIf}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 == Admin
        SetShellVarContext all
        StrCpy $INSTDIR "$PROGRAMFILES64\Draughts"
    ${EndIf}
FunctionEnd

Function un.onInit
    ${If} $INSTDIR == "$PROGRAMFILES64\Draughts"
        SetShellVarContext all
    ${EndIf}
FunctionEnd

Section
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/windows/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The shortcut starts in Documents, so that no game is saved among the program's files.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Draughts.lnk" "$INSTDIR\draughts.exe"
    !insertmacro AddFileType draughts "Draughts"
    !insertmacro AddFileType pdn "Portable Draughts Notation"
    !insertmacro AnnounceFileTypes
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayName Draughts
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\draughts.exe"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" Publisher "The Draughts authors"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Only the program's own kinds of file go. Games, people and settings stay, and so does a game saved in this folder.
Section Uninstall
    Delete "$INSTDIR\draughts.exe"
    Delete "$INSTDIR\draughts-cli.exe"
    Delete "$INSTDIR\README.md"
    Delete "$INSTDIR\CHANGELOG.md"
    Delete "$INSTDIR\LICENSE"
    Delete "$INSTDIR\licences.txt"
    Delete "$INSTDIR\docs\*.md"
    Delete "$INSTDIR\docs\*.png"
    RMDir "$INSTDIR\docs"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Draughts.lnk"
    !insertmacro RemoveFileType draughts
    !insertmacro RemoveFileType pdn
    !insertmacro AnnounceFileTypes
    DeleteRegKey SHCTX "${UNINSTALL_KEY}"
SectionEnd

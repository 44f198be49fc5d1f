<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>MainWindow</name>
    <message>
        <source>Tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crazy roulette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import heroes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crazy &amp;roulette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Character sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen, enlarged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Notation and shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Alea</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage. Keep any space before the sign non-breaking.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Ways of all outcomes, as in &quot;6 of 36&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about 1 in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alea::app::Storage</name>
    <message>
        <source>Alea is already running. This second window shows your heroes, wheels and formulas, but does not save changes to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving failed. %1 The old file is unchanged, and your edit is kept while this window is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The file is left as it is, and nothing is saved to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The damaged file was moved to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a last good copy of the damaged file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy cannot be opened either. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alea::gui::Appearance</name>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alea::gui::ChartView</name>
    <message>
        <source>Reset zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this chart&apos;s numbers as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart. The Table button gives the same data as numbers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alea::gui::MainWindow</name>
    <message>
        <source>Some changes are not saved, and will be lost if you quit now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alea::gui::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next (%1 more)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>io</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full or a size limit is reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s UTF-16 text is cut or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: its end is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not valid JSON at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a file of the format “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Alea wrote this file (format version %1; this Alea reads up to %2). Update Alea to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry “%1” has a value that is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

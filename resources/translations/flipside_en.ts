<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>AidLayer</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClaimWording</name>
    <message numerus="yes">
        <source>%n moves later</source>
        <translation>
            <numerusform>%n move later</numerusform>
            <numerusform>%n moves later</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n discs</source>
        <translation>
            <numerusform>%n disc</numerusform>
            <numerusform>%n discs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe moves</source>
        <translation>
            <numerusform>%n safe move</numerusform>
            <numerusform>%n safe moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new moves</source>
        <translation>
            <numerusform>%n new move</numerusform>
            <numerusform>%n new moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frontier discs</source>
        <translation>
            <numerusform>%n frontier disc</numerusform>
            <numerusform>%n frontier discs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty squares</source>
        <translation>
            <numerusform>%n empty square</numerusform>
            <numerusform>%n empty squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frontier pieces</source>
        <translation>
            <numerusform>%n frontier piece</numerusform>
            <numerusform>%n frontier pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message numerus="yes">
        <source>Looking back at move %n. %1</source>
        <translation>
            <numerusform>Looking back at move %n. %1</numerusform>
            <numerusform>Looking back at move %n. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message numerus="yes">
        <source>Solving, with %n empty squares…</source>
        <translation>
            <numerusform>Solving, with %n empty square…</numerusform>
            <numerusform>Solving, with %n empty squares…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoryWording</name>
    <message numerus="yes">
        <source>%n moves are still to be judged.</source>
        <translation>
            <numerusform>%n move is still to be judged.</numerusform>
            <numerusform>%n moves are still to be judged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n small mistakes.</source>
        <translation>
            <numerusform>There is %n small mistake.</numerusform>
            <numerusform>There are %n small mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n mistakes.</source>
        <translation>
            <numerusform>There is %n mistake.</numerusform>
            <numerusform>There are %n mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n small mistakes.</source>
        <translation>
            <numerusform>You made %n small mistake.</numerusform>
            <numerusform>You made %n small mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n mistakes.</source>
        <translation>
            <numerusform>You made %n mistake.</numerusform>
            <numerusform>You made %n mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made %n small mistakes.</source>
        <translation>
            <numerusform>%1 made %n small mistake.</numerusform>
            <numerusform>%1 made %n small mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made %n mistakes.</source>
        <translation>
            <numerusform>%1 made %n mistake.</numerusform>
            <numerusform>%1 made %n mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spoiled %n moves.</source>
        <translation>
            <numerusform>It spoiled %n move.</numerusform>
            <numerusform>It spoiled %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost you about %1, in %n moves.</source>
        <translation>
            <numerusform>It cost you about %1, in %n move.</numerusform>
            <numerusform>It cost you about %1, in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %2 about %1, in %n moves.</source>
        <translation>
            <numerusform>It cost %2 about %1, in %n move.</numerusform>
            <numerusform>It cost %2 about %1, in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyWording</name>
    <message numerus="yes">
        <source>%n pieces</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n discs</source>
        <translation>
            <numerusform>%n disc</numerusform>
            <numerusform>%n discs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TerminalGame</name>
    <message numerus="yes">
        <source>Now after move %n.</source>
        <translation>
            <numerusform>Now after move %n.</numerusform>
            <numerusform>Now after move %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipside::BoardPresenter</name>
    <message numerus="yes">
        <source>%1 has %n moves.</source>
        <translation>
            <numerusform>%1 has %n move.</numerusform>
            <numerusform>%1 has %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipside::GameListDialog</name>
    <message numerus="yes">
        <source>%Ln games.</source>
        <translation>
            <numerusform>%Ln game.</numerusform>
            <numerusform>%Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shown.</source>
        <translation>
            <numerusform>%Ln shown.</numerusform>
            <numerusform>%Ln shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked as faulty.</source>
        <translation>
            <numerusform>%Ln marked as faulty.</numerusform>
            <numerusform>%Ln marked as faulty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %1 and its %n games for good?</source>
        <translation>
            <numerusform>Delete %1 and its %n game for good?</numerusform>
            <numerusform>Delete %1 and its %n games for good?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipside::NewGameDialog</name>
    <message numerus="yes">
        <source>%n corners</source>
        <translation>
            <numerusform>%n corner</numerusform>
            <numerusform>%n corners</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipside::OpenController</name>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files could not be read. The first: %1</source>
        <translation>
            <numerusform>%n file could not be read: %1</numerusform>
            <numerusform>%n files could not be read. The first: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipside::PlayerCard</name>
    <message numerus="yes">
        <source>%1, %n pieces</source>
        <translation>
            <numerusform>%1, %n piece</numerusform>
            <numerusform>%1, %n pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipside::ResultsController</name>
    <message numerus="yes">
        <source>%n wins in a row! Ready for %1?</source>
        <translation>
            <numerusform>%n win in a row! Ready for %1?</numerusform>
            <numerusform>%n wins in a row! Ready for %1?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipside::StatisticsDialog</name>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n losses</source>
        <translation>
            <numerusform>%n loss</numerusform>
            <numerusform>%n losses</numerusform>
        </translation>
    </message>
</context>
</TS>
